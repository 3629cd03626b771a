import { ORDNANCE, weapon } from '../../vocabulary/index.js';

export const clusterMissiles = weapon('clustermissiles', { ...ORDNANCE, twice: true });

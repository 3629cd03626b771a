import { UNSTOPPABLE_HITS, weapon } from '../../vocabulary/index.js';

export const autoblaster = weapon('autoblaster', { during: UNSTOPPABLE_HITS });

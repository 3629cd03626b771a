import { energyWeapon } from '../../vocabulary/index.js';

export const dualLaserTurret = energyWeapon('duallaserturret', 1, { turret: true });

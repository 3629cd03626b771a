import { energyWeapon } from '../../vocabulary/index.js';

export const heavyLaserTurret = energyWeapon('heavylaserturret', 2, { turret: true });

import { damage, plus } from '../vocabulary/index.js';
import { repair } from './vocabulary.js';

export const weaponMalfunction = damage(['core'], 'weapon-malfunction', {
  primaryWeaponValue: plus(-1),
  action: repair('hit', 'crit'),
});

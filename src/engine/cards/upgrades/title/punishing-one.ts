import { plus, upgrade } from '../../vocabulary/index.js';

export const punishingOne = upgrade('punishingone', { primaryWeaponValue: plus(1) });

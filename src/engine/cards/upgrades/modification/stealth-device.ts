import { discardThis, must, plus, upgrade } from '../../vocabulary/index.js';

export const stealthDevice = upgrade('stealthdevice', { agility: plus(1), hitByAttack: must({ do: discardThis }) });

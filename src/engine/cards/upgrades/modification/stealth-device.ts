import { discardThis, must, only, plus, upgrade } from '../../vocabulary/index.js';

export const stealthDevice = upgrade('stealthdevice', {
  agility: plus(1),
  hitByAttack: must({ impact: only.discardsItself, do: discardThis }),
});

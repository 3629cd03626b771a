import { dealtFaceUp, discardDealt, must, upgrade } from '../../vocabulary/index.js';

export const determination = upgrade('determination', {
  damageCardDealt: must({ when: dealtFaceUp('pilot'), do: discardDealt }),
});

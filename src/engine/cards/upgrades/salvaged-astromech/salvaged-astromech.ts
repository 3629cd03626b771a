import { dealtFaceUp, discardDealt, discardThis, may, upgrade } from '../../vocabulary/index.js';

export const salvagedAstromech = upgrade('salvagedastromech', {
  damageCardDealt: may({ when: dealtFaceUp('ship'), do: (context) => [discardDealt(context), discardThis(context)] }),
});

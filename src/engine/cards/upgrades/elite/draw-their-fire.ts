import { all, atRange, may, sufferInstead, upgrade } from '../../vocabulary/index.js';

export const drawTheirFire = upgrade('drawtheirfire', {
  otherFriendly: {
    hitByAttack: may({
      purpose: 'take-damage',
      when: all(atRange(1), ({ attack }) => attack.crits > 0),
      do: (context) => sufferInstead(context, context.self, 0, 1),
    }),
  },
});

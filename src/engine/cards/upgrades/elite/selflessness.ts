import { all, atRange, discarding, may, sufferInstead, upgrade } from '../../vocabulary/index.js';

export const selflessness = upgrade('selflessness', {
  otherFriendly: {
    hitByAttack: may({
      purpose: 'take-damage',
      when: all(atRange(1), ({ attack }) => attack.hits > 0),
      cost: discarding(),
      do: (context) => sufferInstead(context, context.self, context.attack.hits, 0),
    }),
  },
});

import { all, didHit, isInArc, may, tractor, upgrade } from '../../vocabulary/index.js';

export const shadowCaster = upgrade('shadowcaster', {
  afterAttacking: may({
    when: all(didHit, ({ self, defender }) => isInArc(self, defender, [1, 2], ['mobile'])),
    do: (context) => tractor(context, context.defender),
  }),
});

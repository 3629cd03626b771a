import { all, didHit, isAtRange, isInArc, may, tractor, upgrade } from '../../vocabulary/index.js';

export const shadowCaster = upgrade('shadowcaster', {
  afterAttacking: may({
    when: all(
      didHit,
      ({ self, defender }) => isInArc(self, defender, undefined, ['mobile']),
      (context) => isAtRange(context, context.defender, 1, 2),
    ),
    do: (context) => tractor(context, context.defender),
  }),
});

import { all, assign, didHit, HOMING, must, weapon } from '../../vocabulary/index.js';

export const harpoonMissiles = weapon('harpoonmissiles', {
  ...HOMING,
  during: {
    afterAttacking: must({
      // A ship that the missile destroys was destroyed before it could be harpooned.
      when: all(didHit, ({ defender }) => defender.destruction !== 'announced'),
      do: (context) => assign(context, context.defender, 'harpooned'),
    }),
  },
});

import { may, pilot, remove, roll, rolledDamage, stressed } from '../../vocabulary/index.js';

export const braylenStramm = pilot('braylenstramm', {
  afterManeuver: may({
    when: stressed,
    do: ({ self }) => roll(self),
    later: { relax: (context) => rolledDamage(context) && remove(context.self, 'stress') },
  }),
});

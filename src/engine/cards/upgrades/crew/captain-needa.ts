import { sufferDamage } from '../../../play/index.js';
import { must, roll, rolledDamage, upgrade } from '../../vocabulary/index.js';

export const captainNeeda = upgrade('captainneeda', {
  wouldSufferObstacle: must({
    when: ({ game }) => game.state.phase === 'activation',
    do: ({ self, event }) => {
      event.prevented = true;
      return roll(self);
    },
    later: {
      suffer: (context) =>
        rolledDamage(context) &&
        sufferDamage({ ship: context.self.id, section: context.event.section, hits: 1, cause: 'obstacle' }),
    },
  }),
});

import { removeLock } from '../../../play/index.js';
import { must, roll, upgrade } from '../../vocabulary/index.js';

export const multiSpectralCamouflage = upgrade('multispectralcamouflage', {
  lockedOn: must({
    when: ({ game, self }) =>
      game.state.ships.flatMap(({ locks }) => locks).filter((id) => id === self.id).length === 1,
    do: ({ self }) => roll(self, 'defense'),
    later: {
      slip: ({ self, event, rolled }) => rolled.includes('evade') && removeLock({ ship: event.by, target: self.id }),
    },
  }),
});

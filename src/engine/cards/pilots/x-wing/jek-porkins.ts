import { dealDamageCard } from '../../../play/index.js';
import { all, may, pilot, remove, roll, stressed, tokenIs } from '../../vocabulary/index.js';

export const jekPorkins = pilot('jekporkins', {
  tokenGained: may({
    purpose: 'trade-off',
    when: all(tokenIs('stress'), stressed),
    do: ({ self }) => [remove(self, 'stress'), roll(self)],
    later: {
      strain: ({ self, rolled }) =>
        rolled.includes('hit') && dealDamageCard({ ship: self.id, faceUp: false, cause: 'card' }),
    },
  }),
});

import { enemiesOf } from '../../../play/index.js';
import { all, isInArc, may, pilot, remove, stressed, tokenIs } from '../../vocabulary/index.js';

export const nienNunb = pilot('niennunb', {
  tokenGained: may({
    when: all(tokenIs('stress'), stressed, ({ game, self }) =>
      enemiesOf(game, self).some((enemy) => isInArc(self, enemy, [1, 1])),
    ),
    do: ({ self }) => remove(self, 'stress'),
  }),
});

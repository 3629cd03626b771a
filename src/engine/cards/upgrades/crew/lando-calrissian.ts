import { countOf } from '../../../play/index.js';
import { may, receive, roll, upgrade } from '../../vocabulary/index.js';

export const landoCalrissianCrew = upgrade('landocalrissian', {
  action: may({
    do: ({ self }) => roll(self, 'defense', 2),
    later: {
      collect: ({ self, rolled }) =>
        (['focus', 'evade'] as const).map((token) => receive(self, token, countOf(rolled, token))),
    },
  }),
});

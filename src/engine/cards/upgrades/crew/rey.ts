import { hasToken } from '../../../core/index.js';
import { may, placeOnThis, receive, remove, tokensOnThis, upgrade } from '../../vocabulary/index.js';

export const reyCrew = upgrade('rey', {
  startOfEnd: may({
    label: 'store a focus token',
    when: ({ self }) => hasToken(self, 'focus'),
    do: (context) => [remove(context.self, 'focus'), placeOnThis(context, 'focus', 1)],
  }),
  startOfCombat: may({
    label: 'take a stored focus token',
    when: (context) => tokensOnThis(context, 'focus') > 0,
    do: (context) => [placeOnThis(context, 'focus', -1), receive(context.self, 'focus')],
  }),
});

import { may, receive, tokenIs, upgrade } from '../../vocabulary/index.js';

export const kyleKatarnCrew = upgrade('kylekatarn', {
  tokenRemoved: may({ when: tokenIs('stress'), do: ({ self }) => receive(self, 'focus') }),
});

import { may, receive, shedOwnStress, upgrade } from '../../vocabulary/index.js';

export const kyleKatarnCrew = upgrade('kylekatarn', {
  tokenRemoved: may({ when: shedOwnStress, do: ({ self }) => receive(self, 'focus') }),
});

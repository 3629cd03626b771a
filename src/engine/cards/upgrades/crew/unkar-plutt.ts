import { freeAction, suffering, upgrade } from '../../vocabulary/index.js';

export const unkarPluttCrew = upgrade('unkarplutt', {
  afterManeuver: freeAction(
    {},
    {
      when: ({ game, self, event }) => event.overlapped.some((id) => game.ship(id).side !== self.side),
      cost: suffering(),
    },
  ),
});

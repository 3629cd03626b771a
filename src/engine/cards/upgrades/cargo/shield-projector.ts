import { shotsFor, spendingEnergy } from '../../../play/index.js';
import { may, upgrade } from '../../vocabulary/index.js';

export const shieldProjector = upgrade('shieldprojector', {
  enemy: {
    declaringTarget: may({
      when: ({ game, self, subject, event: { target, limits } }) =>
        !game.ship(target).sections &&
        !game.ship(target).fixture &&
        limits.target === undefined &&
        shotsFor(game, subject, { ...limits, target: self.id }).length > 0,
      cost: spendingEnergy(3),
      do: ({ self, event }) => void Object.assign(event, { forcedOnto: self.id, prevented: true }),
    }),
  },
});

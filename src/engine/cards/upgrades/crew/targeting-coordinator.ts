import { type Flow, offer, type ShipId, wording } from '../../../core/index.js';
import { acquireLock, lockTargetsOf, placeLock, spendingEnergy, takeLock } from '../../../play/index.js';
import { askOwner, chooseShip, may, upgrade } from '../../vocabulary/index.js';

export const targetingCoordinator = upgrade('targetingcoordinator', {
  useEnergy: may({
    when: ({ game, self }) => lockTargetsOf(game, self).length > 0,
    cost: spendingEnergy(),
    choices: chooseShip('other-friendly', [1, 2]),
    do: ({ game, self, locals }) => {
      const offers = lockTargetsOf(game, self).map(({ id, name }) => {
        const take = (): Flow => {
          locals.note = id;
          return acquireLock({ ship: self.id, target: id });
        };
        return offer(`target-lock:${id}`, `Lock ${name}`, take, { target: id });
      });
      return askOwner(self, wording('choose-ship-to-lock', 'choose the ship to lock'), offers);
    },
    later: {
      'hand-over': ({ game, self, choice, locals }) => {
        const target = locals.note as ShipId;
        return takeLock(game, self, target) && placeLock({ ship: choice, target });
      },
    },
  }),
});

import { type Call, Context, type ShipId, tokensOn } from '../../../core/index.js';
import { placeLock, removeLock } from '../../../play/index.js';
import { chooseShip, hasFocusOrEvade, may, pilot, receive, stripFocusAndEvade } from '../../vocabulary/index.js';

/** Both ends of a lock are target lock tokens: the blue ones that she holds, and the red ones on her. */
function passLocks({ game, self, target: friend }: Context<unknown>): Call[] {
  const handed = (id: ShipId): ShipId => (id === self.id ? friend.id : id);
  return game.state.ships.flatMap(({ id: ship, locks }) =>
    locks.flatMap((target, index) => {
      if (ship !== self.id && target !== self.id) return [];
      const lock = { ship: handed(ship), target: handed(target), second: locks.indexOf(target) < index };
      return lock.ship === lock.target ? [] : [removeLock({ ship, target }), placeLock(lock)];
    }),
  );
}

export const manaroo = pilot('manaroo', {
  startOfCombat: may({
    purpose: 'trade-off',
    when: ({ game, self }) =>
      hasFocusOrEvade(self) || self.locks.length > 0 || game.state.ships.some(({ locks }) => locks.includes(self.id)),
    choices: chooseShip('other-friendly', [1, 1]),
    do: (context) => {
      const { self, target } = context;
      return [
        stripFocusAndEvade(self),
        (['focus', 'evade'] as const).map((token) => receive(target, token, tokensOn(self, token))),
        passLocks(context),
      ];
    },
  }),
});

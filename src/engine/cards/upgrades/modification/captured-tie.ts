import { shipsInPlay, skillOf } from '../../../play/index.js';
import { all, atOnce, discardThis, must, not, only, type Predicate, upgrade } from '../../vocabulary/index.js';

const isLastShip: Predicate = ({ game, self }) =>
  !shipsInPlay(game).some((ship) => ship !== self && ship.side === self.side);

const coverBlown = atOnce({ when: isLastShip, do: discardThis });

export const capturedTie = upgrade('capturedtie', {
  enemy: {
    cannotFire: all(
      not(isLastShip),
      ({ game, self, subject, event }) => event.target === self && skillOf(game, subject) < skillOf(game, self),
    ),
  },
  afterAttacking: must({ impact: only.discardsItself, do: discardThis }),
  otherFriendly: { shipRemoved: coverBlown },
  // For a ship that began alone, or whose friends left the table alive.
  startOfCombat: coverBlown,
});

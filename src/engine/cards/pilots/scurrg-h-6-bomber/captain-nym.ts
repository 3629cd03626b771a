import { Context, outlinesOfPieces, type Preventable } from '../../../core/index.js';
import { measure } from '../../../geometry/index.js';
import { type BombEvent, bombsInPlay, canInteract, isObstructed, lineOfFire, weaponsOf } from '../../../play/index.js';
import { add, all, friendlyBomb, may, pilot, type Predicate } from '../../vocabulary/index.js';

const avert = ({ event }: Context<BombEvent & Preventable>): undefined => void (event.prevented = true);

const measuredThroughBomb: Predicate = ({ game, self, attack, attacker, defender }) => {
  const bombs = bombsInPlay(game).filter((bomb) => bomb.side === self.side && canInteract(game, attacker, bomb));
  if (bombs.length === 0) return false;
  // Ordnance has been discarded by now.
  const arcs = weaponsOf(game, attacker).find(({ id }) => id === attack.weapon.id)?.arcs ?? attack.arcs;
  return isObstructed(
    lineOfFire(attacker, defender, arcs) ?? measure(attacker, defender),
    outlinesOfPieces(game, bombs),
  );
};

export const captainNymScum = pilot(
  'captainnym',
  {
    wouldDetonate: may({
      label: 'ignore the mine',
      when: all(friendlyBomb, ({ self, event }) => event.trigger === self.id),
      do: avert,
    }),
    wouldSufferBomb: may({
      label: 'ignore the bomb',
      when: all(friendlyBomb, ({ event }) => event.trigger === null),
      do: avert,
    }),
    friendly: { modifyDefense: add('evade', { when: all(({ subject }) => !subject.fixture, measuredThroughBomb) }) },
  },
  { faction: 'scum' },
);

export const captainNymRebel = pilot(
  'captainnym',
  { wouldDetonate: may({ label: 'keep the bomb from detonating', limit: 'round', when: friendlyBomb, do: avert }) },
  { faction: 'rebel' },
);

import { Context, effect, findPiece, groundOfPiece, type Preventable } from '../../../core/index.js';
import { measure } from '../../../geometry/index.js';
import {
  type BombEvent,
  bombsInPlay,
  canInteract,
  detonate,
  isObstructed,
  isOn,
  lineOfFire,
  weaponsOf,
} from '../../../play/index.js';
import { add, all, atOnce, friendlyBomb, may, pilot, type Predicate } from '../../vocabulary/index.js';

const avert = ({ event }: Context<BombEvent & Preventable>): undefined => void (event.prevented = true);

const measuredThroughBomb: Predicate = ({ game, self, attack, attacker, defender }) => {
  const bombs = bombsInPlay(game).filter((bomb) => bomb.side === self.side && canInteract(game, attacker, bomb));
  if (bombs.length === 0) return false;
  // Ordnance has been discarded by now.
  const arcs = weaponsOf(game, attacker).find(({ id }) => id === attack.weapon.id)?.arcs ?? attack.arcs;
  return isObstructed(
    lineOfFire(attacker, defender, arcs) ?? measure(attacker, defender),
    bombs.map((bomb) => groundOfPiece(game, bomb)),
  );
};

export const captainNymScum = pilot(
  'captainnym',
  {
    wouldSufferBomb: may({ label: 'ignore the bomb', when: friendlyBomb, do: avert }),
    friendly: { modifyDefense: add('evade', { when: all(({ subject }) => !subject.fixture, measuredThroughBomb) }) },
  },
  { faction: 'scum' },
);

/** A mine that was held back goes off as the next round starts, if the ship is still on it. */
const mineHeldBack = effect('mine-held-back', {
  startOfPlanning: atOnce({
    quiet: true,
    do: ({ game, self, effect: { data, until } }) => {
      const mine = findPiece(game, data as string);
      return until === 'round' && mine && isOn(game, self, mine) && detonate({ piece: mine.id, trigger: self.id });
    },
  }),
});

export const captainNymRebel = pilot(
  'captainnym',
  {
    uses: [mineHeldBack],
    wouldDetonate: may({
      label: 'keep the bomb from detonating',
      limit: 'round',
      when: friendlyBomb,
      do: (context) => {
        const {
          source,
          event: { piece, trigger },
        } = context;
        avert(context);
        return trigger !== null && mineHeldBack({ source, target: trigger, until: 'next-round', data: piece });
      },
    }),
  },
  { faction: 'rebel' },
);

import { ask, type DieResult, type Game, into, offer, type SideId, step } from '../../core/index.js';
import { countOf, rollDice } from '../dice/dice.js';

/** The named side goes first; the rest follow as the mission lists them. */
export function giveInitiative(game: Game, first: SideId): undefined {
  const order = [first, ...game.state.sides.map(({ id }) => id).filter((id) => id !== first)];
  game.state.initiativeOrder = order;
  game.emit('initiative-decided', { order });
}

function cheapestSides({ state: { sides } }: Game): SideId[] {
  const least = Math.min(...sides.map(({ points }) => points));
  return sides.filter(({ points }) => points === least).map(({ id }) => id);
}

/** The cheaper squad chooses who has initiative. On a tie the first side rolls a die, and chooses on a hit or crit. */
export const chooseInitiative = step<{ rolled?: DieResult[] }>('choose-initiative', {
  roll: (game) => {
    return (
      cheapestSides(game).length > 1 &&
      into('rolled', rollDice({ ship: null, kind: 'attack', count: 1, cause: 'rule' }))
    );
  },
  choose: (game, { rolled }) => {
    const chooser = cheapestSides(game)[rolled && countOf(rolled, 'hit', 'crit') === 0 ? 1 : 0] ?? '';
    return ask({
      seat: game.captainOf(chooser),
      kind: 'choice',
      question: 'choose-initiative',
      prompt: 'Choose the side that has initiative',
      offers: game.state.sides.map(({ id }) =>
        offer(id, id === chooser ? 'Take initiative' : `Give initiative to ${id}`, () => giveInitiative(game, id)),
      ),
      default: chooser,
    });
  },
});

import { ask, type Ask, type Flow, type Game, offer, type Ship, type Wording } from '../../core/index.js';
import { skillOf } from '../stats.js';

/** The ships that go next: those of the lowest or highest pilot skill, of the first side in initiative order with any. */
export function nextInOrder(game: Game, waiting: readonly Ship[], first: 'lowest' | 'highest'): Ship[] {
  const skills = waiting.map((ship) => skillOf(game, ship));
  const skill = first === 'lowest' ? Math.min(...skills) : Math.max(...skills);
  const tied = waiting.filter((_, index) => skills[index] === skill);
  const side = game.sideOrder.find((id) => tied.some((ship) => ship.side === id));
  return tied.filter((ship) => ship.side === side);
}

/** Lets a side choose among its ships of equal skill. One alone goes unasked. */
export function askOrder(
  game: Game,
  tied: readonly Ship[],
  { question, prompt }: Wording,
  take: (ship: Ship) => Flow,
): Ask | Flow {
  if (!tied[0]) return null;
  if (!tied[1]) return [take(tied[0])];
  return ask({
    seat: game.captainOf(tied[0].side),
    kind: 'order',
    question,
    prompt,
    offers: tied.map((ship) => offer(ship.id, ship.name, () => take(ship), { ship: ship.id })),
  });
}

export function beginTurn(game: Game, ship: Ship): void {
  game.state.active = ship.id;
  game.state.skillStep = skillOf(game, ship);
}

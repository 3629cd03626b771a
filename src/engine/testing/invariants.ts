import { damageDeck } from '../catalog/index.js';
import { isFlying, isInPlay, type Ship, type State } from '../core/index.js';
import { ENDS, intersects, outlineOf } from '../geometry/index.js';

/** An object that two places held would be two once stored, and the game would go another way. Poses never change. */
function jsonFault(value: unknown, path: string, seen = new Set<object>()): string | null {
  if (typeof value === 'number') return Number.isFinite(value) && !Object.is(value, -0) ? null : `${path} is ${value}`;
  if (value === undefined || typeof value === 'function') return `${path} is not JSON`;
  if (typeof value !== 'object' || value === null) return null;
  if (seen.has(value) && path !== 'pose') return `${path} is held twice`;
  seen.add(value);
  for (const [key, item] of Object.entries(value)) {
    const fault = (item !== undefined || Array.isArray(value)) && jsonFault(item, key, seen);
    if (fault) return `${path}.${fault}`;
  }
  return null;
}

function deckFault(state: State): string | null {
  for (const side of state.sides) {
    const dealt = state.ships
      .filter((ship) => ship.side === side.id)
      .flatMap(({ damage, conditions }) => [
        ...damage.flatMap(({ card, section }) => (section ? [] : (card ?? []))),
        ...conditions.flatMap(({ damageCard }) => damageCard ?? []),
      ]);
    const found = [...side.drawPile, ...side.discards, ...dealt].sort().join();
    const whole = damageDeck(side.deck).cards.flatMap(({ id, count }) => Array.from({ length: count }, () => id));
    if (found !== whole.sort().join()) return `${side.id}'s damage cards are not the deck's: ${found}`;
  }
  return null;
}

function hugeFault({ id, sections, damage, shields, aftShields = 0, energy = 0 }: Ship): string | null {
  if (!sections) return null;
  if (energy < 0 || aftShields < 0 || aftShields > shields) return `${id} has a count below zero`;
  for (const end of ENDS) {
    const { deck, drawPile, discards } = sections[end];
    const dealt = damage.flatMap(({ card, section }) => (section === end ? (card ?? []) : []));
    const found = [...drawPile, ...discards, ...dealt].sort().join();
    const whole = damageDeck(deck).cards.flatMap((card) => Array.from({ length: card.count }, () => card.id));
    if (found !== whole.sort().join()) return `${id}'s ${end} damage cards are not the deck's: ${found}`;
  }
  return null;
}

/** A ship that a huge ship has run over lies under it until its last abilities have resolved. */
const isCrushed = (ship: Ship, by: Ship): boolean => ship.doomed && !ship.sections && by.sections !== undefined;

function shipFault(state: State): string | null {
  const inPlay = state.ships.filter(isInPlay);
  const flying = inPlay.filter(isFlying);
  for (const ship of state.ships) {
    const fault = hugeFault(ship);
    if (fault) return fault;
    if (ship.shields < 0 || Object.values(ship.tokens).some((count) => count <= 0))
      return `${ship.id} has a count below zero`;
    if (ship.touching.some((id) => !inPlay.some((other) => other.id === id && other.touching.includes(ship.id)))) {
      return `${ship.id} touches a ship that does not touch it`;
    }
    if (ship.locks.some((id) => !inPlay.some((other) => other.id === id)))
      return `${ship.id} has a lock on a ship out of play`;
  }
  for (const [index, ship] of flying.entries()) {
    const other = flying
      .slice(index + 1)
      .filter((later) => !isCrushed(ship, later) && !isCrushed(later, ship))
      .find((later) => later.level === ship.level && intersects(outlineOf(ship, 0.01), outlineOf(later)));
    if (other) return `${ship.id} overlaps ${other.id}`;
  }
  return null;
}

/** Throws if the state breaks something that must hold between any two commands. */
export function checkInvariants(state: State): void {
  const stalled = !state.result && state.open.length === 0 ? 'the match is active but asks nothing' : null;
  const fault = stalled ?? jsonFault(state, 'state') ?? deckFault(state) ?? shipFault(state);
  if (fault) throw new Error(`Broken invariant: ${fault}`);
}

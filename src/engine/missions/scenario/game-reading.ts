import type { Game, Ship } from '../../core/index.js';
import type { ShipRule } from './format/index.js';
import { gameTable, thingOfShip } from './game-table.js';
import { Reader } from './reading.js';
import type { Script } from './script.js';
import type { Reading, Scope } from './table.js';

export const readGame = (script: Script, game: Game, scope: Scope = {}): Reading =>
  new Reader(script, gameTable(script, game), scope);

/** The reading of a rule for a ship, if the rule's `who` and `if` fit it. */
export function readRule(
  script: Script,
  game: Game,
  rule: ShipRule,
  ship: Ship,
  more: Scope = {},
): Reading | undefined {
  const read = readGame(script, game, { ship: ship.id, side: ship.side, ...more });
  if (!read.table.spend(20)) return undefined;
  const thing = (ship.fixture && read.find(ship.id)) || thingOfShip(script, game, ship);
  return read.fits(thing, rule.who ?? 'all-ships') && read.holds(rule.if) ? read : undefined;
}

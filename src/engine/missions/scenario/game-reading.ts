import type { Game, Ship } from '../../core/index.js';
import type { ShipRule, Status } from './format/index.js';
import { GameTable } from './game-table.js';
import { ShipThing } from './game-things.js';
import { Reader } from './reading.js';
import type { Script } from './script.js';
import type { Reading, Scope } from './table.js';
import { spend } from './work.js';

export const readGame = (script: Script, game: Game, scope: Scope = {}): Reading =>
  new Reader(script, new GameTable(script, game), scope);

/** The reading of a rule for a ship, if the rule's `who` and `if` fit it. `status` holds where `who` names none. */
export function readRule(
  script: Script,
  game: Game,
  rule: Omit<ShipRule, 'text'>,
  ship: Ship,
  more?: Scope,
  status?: Status[],
): Reading | undefined {
  if (!spend(script, game, 5)) return undefined;
  const read = readGame(script, game, { ship: ship.id, side: ship.side, ...more });
  const thing = (ship.fixture && read.find(ship.id)) || new ShipThing(script, game, ship);
  return read.fits(thing, rule.who ?? 'all-ships', status) && read.holds(rule.if) ? read : undefined;
}

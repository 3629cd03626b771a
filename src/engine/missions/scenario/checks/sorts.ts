// A key that takes ships and is given pieces, or the other way round, would do nothing and never say why.
import type { Scenario, Things, Trigger } from '../format/index.js';
import { isRoundMoment } from '../moments.js';
import { listOf, own } from '../script.js';
import { namesIn } from '../things.js';
import type { Faults } from './faults.js';
import type { Visit } from './shape.js';

/** A `target` is a piece that has a hull. */
type Sort = 'ship' | 'token-ship' | 'target' | 'piece';

const isTarget = ({ rules = {} }: Scenario, piece: string): boolean =>
  Object.values(rules).some((rule) => 'attackable' in rule && rule.attackable === piece);

/** What a name could pick. */
function sortsNamed(scenario: Scenario, name: string): Sort[] {
  if (name === 'friends' || name === 'rivals' || own(scenario.sides, name)) return ['ship'];
  if (name === 'all-ships') return ['ship', 'token-ship'];
  if (name === 'this-ship' || name === 'other-ship') return ['ship', 'token-ship', 'target'];
  if (name === 'this-piece' || name === 'obstacles') return ['target', 'piece'];
  if (own(scenario.tokenShips, name)) return ['token-ship'];
  if (own(scenario.pieces, name)) return [isTarget(scenario, name) ? 'target' : 'piece'];
  return ['ship', 'token-ship', 'target', 'piece'];
}

const sortsIn = (scenario: Scenario, things: Things): Sort[] =>
  listOf(things).flatMap((entry) => {
    if (typeof entry === 'string') return sortsNamed(scenario, entry);
    return entry.is === undefined ? 'ship' : sortsIn(scenario, entry.is);
  });

interface Wanted {
  sorts: Sort[];
  words: string;
  advice: string;
}

const SHIPS: Wanted = {
  sorts: ['ship', 'token-ship'],
  words: 'ships',
  advice: 'Name ships. Those at a piece are {"near": "PIECE"}, and those with one aboard {"carrying": "PIECE"}.',
};

const HULLS: Wanted = {
  sorts: ['ship', 'token-ship', 'target'],
  words: 'ships or pieces with a hull',
  advice: 'Give the piece a hull with an "attackable" rule, or name ships.',
};

const PIECES: Wanted = {
  sorts: ['target', 'piece'],
  words: 'pieces',
  advice: 'Name one of your "pieces". A filter picks pieces only with "is".',
};

const TOKEN_SHIPS: Wanted = {
  sorts: ['token-ship'],
  words: 'token ships',
  advice: 'Name one of your "tokenShips". A piece goes with "move".',
};

const WANTED: Record<string, Record<string, Wanted>> = {
  Give: { to: SHIPS },
  Take: { from: SHIPS },
  Damage: { damage: HULLS, by: SHIPS },
  Repair: { repair: SHIPS },
  Equip: { on: SHIPS },
  FreeAction: { freeAction: SHIPS },
  Revive: { revive: SHIPS },
  PickUp: { pickUp: PIECES, by: SHIPS },
  Drop: { from: SHIPS, to: SHIPS },
  Move: { move: { ...PIECES, advice: `${PIECES.advice} A token ship goes with "fly".` } },
  Fly: { fly: TOKEN_SHIPS },
  Detonate: { detonate: PIECES },
  Deploy: { deploy: { ...SHIPS, advice: 'Name ships. A piece goes on the table with "place".' } },
  Destroyed: { destroyed: { ...HULLS, advice: 'For pieces that have left the table, use "none".' } },
  Escaped: { escaped: SHIPS },
  Action: { who: SHIPS },
  Change: { who: HULLS },
  Exit: { who: SHIPS },
  Reinforcements: { who: SHIPS },
};

const MOMENTS_OF_HULLS = ['is-hit', 'would-be-destroyed', 'is-destroyed'];

function wantedByTrigger({ when }: Trigger): Record<string, Wanted> {
  if (isRoundMoment(when))
    return { who: { ...HULLS, advice: 'To do something for each piece, leave "who" out and use "forEach".' } };
  const what = when === 'flies-over' ? PIECES : when === 'attacks' ? HULLS : SHIPS;
  return { who: MOMENTS_OF_HULLS.includes(when) ? HULLS : SHIPS, what, by: what };
}

export function checkSorts(scenario: Scenario, { path, type, value }: Visit, faults: Faults): void {
  const wanted = type === 'Trigger' ? wantedByTrigger(value as Trigger) : own(WANTED, type);
  for (const [key, { sorts, words, advice }] of Object.entries(wanted ?? {})) {
    const things = (value as Record<string, Things | undefined>)[key];
    for (const [index, entry] of listOf(things).entries()) {
      const found = sortsIn(scenario, entry);
      if (found.length === 0 || found.some((sort) => sorts.includes(sort))) continue;
      const [name] = namesIn(entry);
      faults.add(
        'out-of-place',
        [...path, key, ...(Array.isArray(things) ? [index] : [])],
        `Here "${key}" takes ${words}, and ${name ? `"${name}"` : 'this'} picks none.`,
        advice,
      );
    }
  }
}

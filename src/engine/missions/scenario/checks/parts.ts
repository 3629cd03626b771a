// What the schema cannot say of single parts of a document.
import { PILOTS, shipType, UPGRADES, upgradeCard } from '../../../catalog/index.js';
import { validateSquad, FORMATS } from '../../../squad/index.js';
import { isForHugeShips } from '../effects/ships.js';
import { endOf } from '../ending.js';
import type * as Format from '../format/index.js';
import { SCENARIO_LIMITS } from '../limits.js';
import { isRoundMoment, SHIP_MOMENTS } from '../moments.js';
import { areaOf, groundOf, isEmpty, isLookup, shapesOfRegion } from '../regions.js';
import { listOf, own } from '../script.js';
import { factionsOf, pilotsCalled, shipOf, wordsOf, xwsOf } from '../ship-lines.js';
import { type Faults, type Path, quoted, type ScenarioViolationCode, suggest } from './faults.js';
import type { Visit } from './shape.js';

interface Place {
  scenario: Format.Scenario;
  path: Path;
  /** `key` is the one at fault, or null for the part as a whole. */
  refuse: (key: string | null, message: string, suggestion: string, code?: ScenarioViolationCode) => void;
}

type Check<T> = (value: T, place: Place) => void;

const exclusive =
  (...keys: string[]): Check<object> =>
  (value, { refuse }) => {
    const [first, second] = keys.filter((key) => key in value);
    if (first && second)
      refuse(second, `"${second}" cannot go with "${first}".`, 'Leave one of them out.', 'out-of-place');
  };

/** A key that does nothing without one of these. */
const needing =
  (key: string, others: string[], advice: string): Check<object> =>
  (value, { refuse }) => {
    if (key in value && !others.some((other) => other in value))
      refuse(key, `"${key}" does nothing without "${others.join('" or "')}".`, advice, 'out-of-place');
  };

const rangeOfShape = needing('range', ['edge', 'corner', 'around'], 'Say what it is measured from.');
const rangeOfPlacement = needing('range', ['near', 'behind'], 'Say what it is measured from, or put it inside "in".');

const shape: Check<Format.Shape> = (value, { scenario, refuse }) => {
  const area = areaOf(scenario);
  if (isEmpty(groundOf(area, value).box))
    refuse(
      null,
      'Nothing of the table is left in this region.',
      `Loosen its limits. The table is ${area.width} by ${area.height} mm, and a range band is 100.`,
      'empty-region',
    );
};

const matchOption: Check<Format.MatchOption> = ({ default: usual, values, min, max }, { path, refuse }) => {
  if (typeof usual === 'string' && !values)
    refuse('values', 'An option that is a word needs "values".', 'List the words that it may be.', 'missing-key');
  else if (values && !values.some((value) => value === usual))
    refuse('default', 'The default is not among the values.', `Use one of: ${values.join(', ')}.`);
  else if (typeof usual === 'number' && !values && (usual < (min ?? 0) || usual > (max ?? 100)))
    refuse(
      'default',
      `The default is not from ${min ?? 0} to ${max ?? 100}.`,
      'State "min" and "max", with the default between them.',
    );
  if (path[1] === 'variant' && values?.toSorted().join() !== 'built,preset')
    refuse(
      null,
      'The option "variant" is for a choice between listed and built forces.',
      'Give it the values "preset" and "built", or another name.',
      'bad-name',
    );
};

const shipLine: Check<string> = (line, { scenario, path, refuse }) => {
  const isAdded = path.includes('add', 1) && path[0] !== 'sides';
  if (isAdded && own(scenario.tokenShips, line)) return;
  const [id = '', ...cards] = wordsOf(line);
  const factions = path[0] === 'sides' ? factionsOf(scenario, String(path[1])) : [];
  const pilots = pilotsCalled(id, factions);
  const unknown = (what: string, word: string, all: readonly { xws: string }[]): void =>
    refuse(
      null,
      `There is no ${what} ${quoted(word)}.`,
      suggest(
        word,
        all.map(({ xws }) => xws),
        'Use XWS ids, which have no spaces, as /v1/rules lists them.',
      ),
      'unknown-name',
    );
  if (pilots.length === 0) {
    unknown('pilot', pilotsCalled(id + cards.join(''), []).length > 0 ? line : id, PILOTS);
    return;
  }
  const ships = [...new Set(pilots.map(({ ship }) => ship))];
  if (ships.length > 1)
    refuse(null, `"${id}" flies several ships.`, `Write ${ships.map((ship) => `"${ship}/${id}"`).join(' or ')}.`);
  for (const card of cards.slice(0, 20)) if (!upgradeCard.find(card)) unknown('upgrade', card, UPGRADES);
  const ship = shipOf(line, factions);
  if (!ship) return;
  if (cards.length > 20) {
    refuse(null, 'A ship has at most 20 upgrades.', 'Leave some out.', 'over-limit');
    return;
  }
  const isHuge = shipType(ship.pilot.ship).size === 'huge';
  if (isAdded && isHuge)
    refuse(null, 'A huge ship cannot be added.', 'List it among the ships of its side, and deploy it late.');
  // Slots, factions and unique names are the author's to waive. A card for another ship would not work.
  const { violations } = validateSquad(xwsOf(ship.pilot.faction, [ship]), { ...FORMATS.epic, points: null });
  const [misfit] = [
    ...violations.filter(({ code }) => code === 'restricted').map(({ message }) => message),
    ...ship.upgrades.filter((card) => !isHuge && isForHugeShips(card)).map(({ name }) => `${name} is for huge ships.`),
  ];
  if (misfit) refuse(null, misfit, 'Leave that card out.', 'illegal-force');
};

const trigger: Check<Format.Trigger> = ({ when, what, by, inOrder }, { refuse }) => {
  const roles = isRoundMoment(when) ? [] : SHIP_MOMENTS[when].roles;
  const hasOther = roles.includes('other') || roles.includes('piece');
  if (!hasOther && (what ?? by))
    refuse(
      what ? 'what' : 'by',
      `"${when}" has no other ship or piece.`,
      'Say which ships the rule is about with "who".',
      'out-of-place',
    );
  if (inOrder && (when !== 'flies-over' || !what))
    refuse(
      'inOrder',
      '"inOrder" is for flying over gates.',
      'Give the rule "when": "flies-over", and the gates as "what".',
      'out-of-place',
    );
};

const shapesIn = (scenario: Format.Scenario, places: Exclude<Format.Places, Format.PlaceLookup>): Format.Shape[] =>
  listOf(places).flatMap((place) => (typeof place === 'string' ? shapesOfRegion(scenario, place) : place));

function mustPlay(key: string, side: string | undefined, { scenario, refuse }: Place): void {
  if (side !== undefined && own(scenario.sides, side)?.optional)
    refuse(key, `A match may be played without "${side}".`, 'Name a side that is not optional.');
}

const CHECKS: Record<string, Check<never>[]> = {
  Shape: [shape, rangeOfShape, exclusive('corner', 'edge')],
  Region: [
    shape,
    rangeOfShape,
    exclusive('corner', 'edge'),
    ...['edge', 'corner', 'around', 'range', 'margin', 'x', 'y'].map((key) => exclusive('parts', key)),
  ],
  Spot: [
    ({ x, y }: Format.Spot, { scenario, refuse }) => {
      const { width, height } = areaOf(scenario);
      if (x > width || y > height) refuse(null, 'This is off the table.', `The table is ${width} by ${height} mm.`);
    },
  ],
  MatchOption: [matchOption],
  ShipLine: [shipLine],
  Trigger: [trigger],
  Side: [exclusive('forces', 'ships'), exclusive('forces', 'squad')],
  SeatRange: [
    ({ atLeast = 1, atMost }: Format.SeatRange, { refuse }) => {
      if (atLeast > atMost) refuse('atLeast', 'This is more than "atMost".', 'Swap them.');
    },
  ],
  Squad: [
    ({ points }: Format.Squad, { refuse }) => {
      const most = SCENARIO_LIMITS.squadPoints;
      if (typeof points === 'number' && (points < 1 || points > most))
        refuse(
          'points',
          `A squad has from 1 to ${most} points.`,
          'For more, give the side several squads.',
          'over-limit',
        );
    },
  ],
  Piece: [
    ({ side, at }: Format.Piece, place) => {
      mustPlay('side', side, place);
      if (side === 'placer' && at)
        place.refuse('side', 'Nobody places a piece that has "at".', 'Name a side, or leave "at" out.');
    },
  ],
  Place: [rangeOfPlacement, exclusive('count', 'each', 'upTo'), exclusive('at', 'random'), exclusive('near', 'behind')],
  Deploy: [rangeOfPlacement, exclusive('at', 'random', 'optional'), exclusive('near', 'behind')],
  Add: [rangeOfPlacement, exclusive('at', 'random'), exclusive('near', 'behind')],
  Filter: [exclusive('most', 'least'), needing('range', ['near'], 'Add one, such as "near": "this-ship".')],
  Comparison: [needing('value', ['atLeast', 'atMost', 'exactly'], 'Add one, such as "atLeast": 1.')],
  End: [
    ({ score }: Format.End, { scenario, refuse }) => {
      if (score !== undefined && endOf(scenario).winner !== 'highest-score')
        refuse(
          'score',
          'Nobody wins by this score.',
          'Add "winner": "highest-score", or leave it out.',
          'out-of-place',
        );
    },
  ],
  Equip: [
    ({ equip }: Format.Equip, { refuse }) => {
      const card = upgradeCard(equip);
      if (card.faces.length > 0 || isForHugeShips(card))
        refuse(
          'equip',
          `${card.name} cannot be equipped during a match.`,
          'Choose a card with one side that is not for huge ships.',
        );
    },
  ],
  Attackable: [
    ({ attackable }: Format.Attackable, { scenario, path, refuse }) => {
      const [first] =
        Object.entries(scenario.rules ?? {}).find(
          ([, rule]) => 'attackable' in rule && rule.attackable === attackable,
        ) ?? [];
      if (first !== path[1])
        refuse(
          'attackable',
          `The rule "${first ?? ''}" has made this piece attackable already.`,
          'Keep one of the two.',
        );
    },
  ],
  Reinforcements: [
    (rule: Format.Reinforcements, place) => {
      const { refuse } = place;
      mustPlay('partChosenBy', rule.partChosenBy, place);
      if (rule.atMost !== undefined && !rule.counter)
        refuse('counter', '"atMost" needs a counter.', 'Name one of your "counters".', 'missing-key');
      if (isLookup(rule.in))
        refuse(
          'in',
          'Reinforcements cannot look their region up.',
          'Name a region, or bring them on with "add".',
          'out-of-place',
        );
      else if (shapesIn(place.scenario, rule.in).some(({ around }) => around))
        refuse(
          'in',
          'Reinforcements cannot arrive in a circle.',
          'Name a region without "around", or bring them on with "add".',
          'out-of-place',
        );
      if (pilotsCalled(rule.pilot, []).some(({ ship }) => shipType(ship).size === 'huge'))
        refuse('pilot', 'A huge ship cannot be a reinforcement.', 'Choose another pilot.');
    },
  ],
  Scenario: [
    ({ sides, initiative }: Format.Scenario, place) => {
      mustPlay('initiative', initiative, place);
      if (Object.values(sides).filter(({ optional }) => !optional).length < 2)
        place.refuse('sides', 'A match needs two sides that are not optional.', 'Take "optional" off the first two.');
    },
  ],
};

export function checkPart(scenario: Format.Scenario, { path, type, value }: Visit, faults: Faults): void {
  const refuse: Place['refuse'] = (key, message, suggestion, code = 'wrong-value') =>
    faults.add(code, key === null ? path : [...path, key], message, suggestion);
  for (const check of own(CHECKS, type) ?? []) check(value as never, { scenario, path, refuse });
}

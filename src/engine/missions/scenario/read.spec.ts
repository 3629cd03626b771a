import { example, EXAMPLES } from '../../testing/scenarios.js';
import { MISSIONS, readScenario, SCENARIO_LIMITS } from '../index.js';

const PLAIN = { format: 1, name: 'Test', sides: { red: {}, blue: {} } };
const violationsOf = (parts: object) => readScenario({ ...PLAIN, ...parts }).violations;
const faultsOf = (parts: object) => violationsOf(parts).map(({ code, path }) => `${code} ${path}`);
const rule = (parts: object) => ({ rules: { a: { text: 'A rule.', ...parts } } });
const doing = (...effects: unknown[]) => rule({ when: 'round-ends', do: effects });
const CRATE = { pieces: { crate: { at: { x: 99, y: 99 } } } };
const BARGE = { tokenShips: { barge: { name: 'Barge', side: 'red', agility: 1, hull: 3 } } };
const TWIST = { options: { twist: { text: 'A twist.', default: 'hill', values: ['hill', 'fog'] } } };
const winning = (condition: unknown) => ({ objectives: { a: { text: 'Win.', if: condition } } });
const scoring = (score: unknown) => ({ score, side: 'red' });
const nested = (depth: number) => (depth === 0 ? { round: 1 } : { not: nested(depth - 1) });

describe('a valid document', () => {
  it.each(EXAMPLES)('is the example %s', (name) => expect(readScenario(example(name)).violations).toEqual([]));

  it('is each built-in mission that has one', () => {
    const documents = MISSIONS.flatMap(({ document }) => document ?? []);
    expect(documents.map((document) => readScenario(document).violations)).toEqual(Array(6).fill([]));
  });

  it('has an id from its name, unless it is given one, and is left as it was', () => {
    const document = { ...PLAIN, name: 'Run for It!' };
    const before = JSON.stringify(document);
    expect([
      readScenario(document).mission?.id,
      readScenario(document, 'mine').mission?.id,
      JSON.stringify(document),
    ]).toEqual(['run-for-it', 'mine', before]);
  });
});

describe('faults', () => {
  it('all come at once, of whatever kind', () => {
    const faults = faultsOf({
      summary: 7,
      regions: { hill: {}, red: { x: [0, 50], y: [0, 50] } },
      rules: {
        a: { text: 'A.', when: 'moves', who: { in: 'hil' }, do: [] },
        b: { text: 'B.', when: 'round-ends', do: [{ score: 1 }] },
      },
    });
    expect(faults).toEqual([
      'wrong-type /summary',
      'unknown-name /rules/a/who/in',
      'out-of-place /rules/b/do/0',
      'zone-too-small /regions/red',
    ]);
  });

  it.each([
    [{ sids: {} }, '/sids', 'Use one of'],
    [{ objectivs: {} }, '/objectivs', 'Did you mean "objectives"?'],
    [{ set_up: [] }, '/set_up', 'Did you mean "setUp"?'],
    [{ sides: { red: {}, 'Blue Team': {} } }, '/sides/Blue Team', '"blue-team"'],
    [{ sides: { red: {}, blue: { ships: ['Academy Pilot'] } } }, '/sides/blue/ships/0', 'Did you mean "academypilot"?'],
    [{ sides: { red: {}, blue: { ships: ['lukeskywalker r2-d2'] } } }, '/sides/blue/ships/0', 'Did you mean "r2d2"?'],
    [{ sides: { red: {}, blue: { ships: ['herasyndulla'] } } }, '/sides/blue/ships/0', '"vcx100/herasyndulla"'],
    [rule({ when: 'round-end', do: [] }), '/rules/a/when', 'Did you mean "round-ends"?'],
    [rule({ wen: 'moves', do: [] }), '/rules/a/wen', 'Did you mean "when"?'],
    [rule({ when: 'moves' }), '/rules/a/do', 'Add it'],
    [doing({ damge: 'red' }), '/rules/a/do/0/damge', 'Did you mean "damage"?'],
    [doing({ explode: 'red' }), '/rules/a/do/0', 'score, raise, set'],
    [doing({ give: 'focus' }), '/rules/a/do/0/to', 'Add it'],
    [doing({ damage: 'this-ship' }), '/rules/a/do/0/damage', 'in a rule about a ship'],
    [doing({ prevent: true }), '/rules/a/do/0', 'would-be-damaged'],
    [{ end: { rounds: '12' } }, '/end/rounds', 'without quotes'],
    [{ squad: { points: '150' } }, '/squad/points', 'without quotes'],
    [{ squad: { points: 'round' } }, '/squad/points', 'only on options'],
    [{ name: 'Two\nlines' }, '/name', 'one line'],
    [{ marks: { red: 'A mark.' } }, '/marks/red', 'another name'],
    [{ counters: { constructor: {} } }, '/counters/constructor', 'another name'],
    [{ regions: { thin: { margin: 5 } } }, '/regions/thin', 'Loosen'],
    [{ setUp: [{ deploy: 'red' }] }, '/setUp', '{"deploy": "blue"}'],
    [{ squad: { points: 20, needs: [{ size: 'large' }] } }, '/squad', '"sample"'],
    [{ objectives: {} }, '/objectives', 'Add an objective'],
    [{ objectives: { out: { text: 'Leave.', if: { escaped: 'friends' } } } }, '/objectives/out/if', '"exit"'],
    [{ objectives: {}, end: { winner: 'highest-score' } }, '/end/winner', '{"score": 1}'],
    [{ objectives: {}, end: { winner: 'highest-score' } }, '/end/winner', '"score": "points-destroyed"'],
    [{ ...winning({ round: 3 }), end: { score: 'points-destroyed' } }, '/end/score', '"highest-score"'],
    [{ marks: { vip: 'A VIP.' }, ...winning({ destroyed: 'vip' }) }, '/objectives/a/if', '{"mark": "vip"'],
    [{ pieces: { crate: {} } }, '/pieces/crate', '{"place": "crate"}'],
    [{ ...BARGE, setUp: [{ deploy: 'red' }, { deploy: 'blue' }] }, '/tokenShips/barge', '{"deploy": "barge"}'],
    [{ setUp: [{ deploy: 'all-ships', in: { x: [0, 130], y: [0, 90] } }] }, '/setUp/0/in', 'Make it larger'],
    [{ ...CRATE, ...winning({ destroyed: 'crate' }) }, '/objectives/a/if/destroyed', '"none"'],
    [{ ...CRATE, ...doing({ damage: ['red', 'crate'] }) }, '/rules/a/do/0/damage/1', '"attackable"'],
    [{ ...CRATE, ...rule({ when: 'round-ends', who: 'crate', do: [] }) }, '/rules/a/who', '"forEach"'],
    [{ ...CRATE, ...rule({ when: 'bumps', what: 'crate', do: [] }) }, '/rules/a/what', 'Name ships'],
    [rule({ when: 'flies-over', what: 'rivals', do: [] }), '/rules/a/what', '"pieces"'],
    [{ ...BARGE, ...doing({ move: 'barge', maneuver: '1-straight' }) }, '/rules/a/do/0/move', '"fly"'],
    [{ ...BARGE, ...doing({ fly: { side: 'red' } }) }, '/rules/a/do/0/fly', '"tokenShips"'],
    [{ ...TWIST, ...winning({ option: 'twist', is: 'hil' }) }, '/objectives/a/if/is', 'Did you mean "hill"?'],
    [
      { ...TWIST, ...doing(scoring({ by: 'twist', values: { fgo: 1 } })) },
      '/rules/a/do/0/score/values/fgo',
      'hill, fog',
    ],
    [{ ...TWIST, ...doing(scoring({ by: 'twist', values: [1, 2] })) }, '/rules/a/do/0/score/values', 'hill, fog'],
    [{ ...TWIST, ...doing(scoring('twist')) }, '/rules/a/do/0/score', '"by": "twist"'],
    [doing(scoring({ by: 'round', values: { first: 1 } })), '/rules/a/do/0/score/values/first', 'whole number'],
    [doing({ roll: 1, do: [scoring('rolled')] }), '/rules/a/do/0/do/0/score', 'six-sided'],
    [doing({ roll: 1, do: [scoring('evades')] }), '/rules/a/do/0/do/0/score', '"dice"'],
    [doing(scoring('hull')), '/rules/a/do/0/score', '{"total": "hull"'],
    [{ regions: { hill: {} }, ...doing({ damage: 'hill' }) }, '/rules/a/do/0/damage', '{"in": "hill"}'],
    [doing({ damage: { is: 'red', range: 2 } }), '/rules/a/do/0/damage/range', '"near"'],
    [doing({ deploy: 'red', in: { edge: 'top' }, range: 2 }), '/rules/a/do/0/range', 'inside "in"'],
    [winning({ value: 'round' }), '/objectives/a/if/value', '"atLeast"'],
    [rule({ reinforce: 'red', pilot: 'academypilot', in: { around: 'centre' } }), '/rules/a/in', '"add"'],
    [{ format: 2 }, '/format', 'later release'],
  ])('in %j is one, at %s, with advice', (parts, path, advice) => {
    expect(violationsOf(parts)).toMatchObject([{ path, suggestion: expect.stringContaining(advice) }]);
  });

  it.each([null, 'text', 7, [], undefined])('of %j are that it is no object', (document) => {
    expect(readScenario(document).violations).toMatchObject([{ code: 'wrong-type', path: '' }]);
  });
});

describe('limits', () => {
  const many = (count: number, entry: object) =>
    Object.fromEntries(Array.from({ length: count }, (_, index) => [`a${index}`, entry]));
  const loop: any = { format: 1 };
  loop.end = loop;

  it.each([
    [
      'values',
      { rules: many(40, { text: 'A.', when: 'moves', do: Array(30).fill({ damage: 'red', hits: 1, crits: 1 }) }) },
    ],
    ['characters', doing(...Array(110).fill({ say: 'x'.repeat(600) }))],
    ['deep', { end: { if: nested(SCENARIO_LIMITS.depth) } }],
    ['deep', loop],
    ['at most 40', { rules: many(41, { text: 'A.' }) }],
    ['60 pieces', { pieces: { buoy: {} }, setUp: [{ place: 'buoy', count: 61 }, { deploy: 'all-ships' }] }],
    ['room for 30', { sides: { red: {}, blue: { ships: ['darthvader', { ship: 'academypilot', count: 30 }] } } }],
    ['80 ships', doing({ add: Array(3).fill({ ship: 'academypilot', count: 30 }), side: 'red' })],
    ['400 points', { squad: { points: 401 } }],
    ['24 seats', { sides: many(5, { seats: 5 }) }],
  ])('name what a document is over: %s', (words, parts) => {
    expect(violationsOf(parts)).toMatchObject([{ code: 'over-limit', message: expect.stringContaining(words) }]);
  });

  it('reports no more than 100 faults', () => {
    expect(violationsOf(many(500, {}))).toHaveLength(SCENARIO_LIMITS.violations);
  });
});

it('makes one id of a name, however its accents are encoded', () => {
  const idOf = (name) => readScenario({ format: 1, name, sides: { red: {}, blue: {} } }).mission?.id;
  expect(['NFC', 'NFD'].map((form) => idOf('Padmé flees'.normalize(form)))).toEqual(['padme-flees', 'padme-flees']);
});

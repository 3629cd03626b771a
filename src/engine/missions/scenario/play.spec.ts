// What the format can say and the examples do not.
import { squadFor } from '../../testing/line-up.js';
import { type MissionSpec, outcomeOf, piece, pose, refusalOf } from '../../testing/missions.js';
import { playAtRandom } from '../../testing/random-play.js';
import { example, scenario } from '../../testing/scenarios.js';

const forces = { red: ['rookiepilot'], blue: ['academypilot'] };
const FACING: MissionSpec['ships'] = { 'red-1': [450, 300], 'blue-1': [450, 500, 180] };
const SOMEWHERE = { at: { x: 800, y: 100 } };
const withRules = (rules: object[], parts = {}) =>
  scenario({
    rules: Object.fromEntries(rules.map((rule, index) => [`rule-${index + 1}`, { text: 'A rule.', ...rule }])),
    ...parts,
  });
const duel = (rules: object[], parts = {}, spec: MissionSpec = {}) =>
  withRules(rules, parts).play({ forces, initiative: 'red', phase: 'combat', ships: FACING, ...spec });
const atOnce = (effects: object[], parts = {}, spec: MissionSpec = {}) =>
  duel([{ when: 'combat-starts', do: effects }], parts, spec);

describe('sides and forces', () => {
  it("has a team's captain share out the ships, and scores as the standard game does", () => {
    const { play } = scenario(example('two-on-two'));
    const match = play({
      seats: ['red', 'blue', 'red', 'blue'],
      forces: { red: ['rookiepilot', 'hansolo'], blue: ['academypilot'] },
    });
    expect(
      match
        .use('seat:2')
        .choose('seat:0')
        .view.ships.map(({ seat }) => seat),
    ).toEqual([2, 0, 1]);
    const won = play({ forces, phase: 'combat', ships: { ...FACING, 'blue-1': { at: [450, 500], hull: 1 } } }).attack({
      roll: 'hit',
    });
    expect(won.to('planning').view.result).toMatchObject({ winners: ['red'], score: { red: 150, blue: 0 } });
  });

  it('gives each seat its own squad where there is one for each', () => {
    const { play } = scenario({ sides: { red: { seats: 2, squad: { count: 2, points: 50 } }, blue: {} } });
    expect(
      play({ seats: ['red', 'red', 'blue'], initiative: 'red' })
        .view.ships.slice(0, 4)
        .map(({ seat }) => seat),
    ).toEqual([0, 0, 1, 1]);
  });

  it('mixes factions in one squad, each pilot with the upgrades of its own', () => {
    const mixed = (crew) => ({
      squads: [
        {
          xws: {
            faction: 'rebel',
            pilots: [{ name: 'rookiepilot' }, { name: 'omicrongrouppilot', upgrades: { crew: [crew] } }],
          },
        },
      ],
    });
    const { play, objections } = scenario({ squad: { mixedFactions: true } });
    expect([objections('red', mixed('darthvader')), objections('red', mixed('chewbacca'))]).toEqual([
      '',
      expect.stringContaining('Chewbacca'),
    ]);
    expect(play({ forces: { red: mixed('darthvader') } }).ship('red-2').pilot).toBe('omicrongrouppilot');
    expect(scenario({}).objections('red', mixed('darthvader'))).toContain('Omicron');
  });

  it('lets points follow the number of players, and bans cards', () => {
    const squad = { points: { quotient: [120, 'players'] }, banned: [{ unique: true }, { upgrade: 'r2d2' }] };
    const { objections } = scenario({ sides: { red: {}, blue: {}, green: { optional: true } }, squad });
    const pair = ['rookiepilot', 'rookiepilot'];
    expect([objections('red', pair), objections('red', pair, { seats: { green: 1 } })]).toEqual([
      '',
      expect.stringMatching(/42.*40/),
    ]);
    expect(objections('red', ['wedgeantilles', 'rookiepilot r2d2'])).toMatch(/Wedge.*unique.*R2-D2/);
  });

  it('fields huge ships, listed or built', () => {
    const { play } = scenario({
      sides: { red: { ships: ['cr90corvettefore', 'cr90corvetteaft'] }, blue: { squad: { hugeShips: true } } },
    });
    const match = play({
      phase: 'planning',
      forces: { blue: { squads: [{ xws: squadFor(['gr75mediumtransport']) }] } },
    });
    expect(match.view.ships).toMatchObject([{ ship: 'cr90corvette', status: 'in-play' }, { status: 'in-play' }]);
  });
});

describe('changes', () => {
  it('add to values while their condition holds', () => {
    const match = duel([
      { who: 'red', change: { skill: 3, attack: 1, hull: 2, shields: 1, attackDice: { count: 'rivals' } } },
      { who: { with: { hull: { atMost: 2 } } }, change: { agility: -1, hull: -1 } },
    ]);
    expect([match.red, match.option('primary:blue-1').attackDice]).toMatchObject([
      { skill: 5, attack: 4, hull: 5, shields: 3 },
      5,
    ]);
    expect(match.attack({ roll: 'hit' }).blue).toMatchObject({ agility: 2, hull: 1 });
  });

  it('destroy a ship whose hull value falls to its damage, and take away shields above the value', () => {
    const match = duel([{ if: { round: 1 }, change: { hull: 2, shields: 1 } }]);
    match.attack({ roll: 'hit hit hit' }).to('planning');
    expect([match.red.shields, match.blue.status, match.blue.damage.length]).toEqual([3, 'in-play', 2]);
    const lapsed = duel([
      { if: { none: { with: { stress: 1 } } }, change: { hull: 2, shields: 1 } },
      { when: 'combat-starts', do: [{ damage: 'blue', cards: 4 }] },
      { when: 'combat-ends', do: [{ give: 'stress', to: 'red' }] },
    ]);
    expect([lapsed.blue.hull, lapsed.red.shields]).toEqual([1, 3]);
    lapsed.to('planning');
    expect([lapsed.blue.status, lapsed.red.shields]).toEqual(['destroyed', 2]);
  });

  it('give shields to a ship that arrives late, and not again when it comes back', () => {
    const arrival = { add: { ship: 'academypilot', mark: 'boss' }, side: 'blue', random: true };
    const match = duel(
      [
        { who: 'boss', change: { shields: 3 } },
        { when: 'combat-starts', do: [arrival] },
        { when: 'combat-ends', do: [{ damage: 'boss' }, { remove: 'boss' }, { deploy: 'boss', random: true }] },
      ],
      { marks: { boss: 'The boss.' } },
    );
    expect(match.ship('blue-2').shields).toBe(3);
    expect(match.to('planning').ship('blue-2')).toMatchObject({ status: 'in-play', shields: 2 });
  });

  it('spare a ship from some attackers only', () => {
    const spared = (shipType) =>
      duel([{ if: { exists: { is: 'other-ship', shipType } }, change: { cannot: ['be-attacked'] } }]);
    expect([spared('xwing').offers('primary:blue-1'), spared('ywing').offers('primary:blue-1')]).toEqual([false, true]);
  });

  it('compare a ship only with those in play for the most or least of something', () => {
    const match = duel(
      [
        { who: { least: 'hull' }, change: { agility: 1 } },
        { when: 'combat-starts', do: [{ destroy: { pilot: 'nightbeast' } }] },
      ],
      {},
      { forces: { red: ['goldsquadronpilot'], blue: ['academypilot', 'nightbeast'] } },
    );
    expect([match.red.agility, match.blue.agility]).toEqual([1, 4]);
  });

  it('leave a ship a maneuver when its dial has none of the speeds', () => {
    const match = duel([{ change: { speeds: [9] } }], {}, { phase: 'planning' });
    expect(match.fly().to('planning').view.round).toBe(2);
  });

  it('that depend on the ships nearby leave a large battle within the limit on work', () => {
    const side = { ships: [{ ship: 'academypilot', count: 16 }] };
    const aura = { who: { near: 'friends' }, change: { skill: 1, agility: 1 } };
    const { mission, referee } = withRules([aura, aura], { sides: { red: side, blue: side }, end: { rounds: 1 } });
    const { game } = referee.start({ mission: mission.id, seats: ['red', 'blue'], seed: 'a' });
    while (!game.state.result) {
      const [decision] = game.decisions([0, 1]);
      game.apply({ decision: decision!.id, option: decision!.default }, [0, 1]);
    }
    expect(game.state.result.reason).toBe('round-limit');
  });

  it('forbid attacks, locks and damage, and give actions', () => {
    const offers = (change, option, spec = {}) => duel([{ who: 'blue', change }], {}, spec).offers(option);
    expect([
      offers({}, 'primary:blue-1'),
      offers({ cannot: ['be-attacked'] }, 'primary:blue-1'),
      offers({ cannot: ['attack'] }, 'primary:red-1'),
    ]).toEqual([true, false, false]);
    expect([
      offers({ cannot: ['be-locked'] }, 'target-lock:blue-1', { phase: 'planning' }),
      offers({ actions: ['cloak'] }, 'cloak', { phase: 'planning' }),
    ]).toEqual([false, true]);
    expect(duel([{ change: { cannot: ['be-damaged'] } }]).attack({ roll: 'hit crit' }).blue.hull).toBe(3);
  });
});

describe('rules', () => {
  const counters = { step: {} };

  it('have their say in the order written, each once', () => {
    const at = (value) => ({ when: 'combat-starts', if: { value: 'step', exactly: value }, do: [{ raise: 'step' }] });
    expect(
      [duel([at(0), at(1)], { counters }), duel([at(1), at(0)], { counters })].map(({ view }) => view.tallies.step),
    ).toEqual([2, 1]);
  });

  it('at a moment of the round are for ships in play, or for those of the status that they name', () => {
    const match = duel([
      { when: 'combat-starts', do: [{ destroy: 'blue' }] },
      { when: 'combat-ends', who: 'all-ships', do: [{ score: 1 }] },
      { when: 'round-ends', who: { status: 'destroyed' }, do: [{ revive: 'this-ship' }, { deploy: 'this-ship' }] },
    ]).to('planning');
    expect([outcomeOf(match), match.blue.status, match.view.tallies]).toEqual([
      'playing',
      'in-play',
      { 'red-score': 1 },
    ]);
  });

  it("can name a side's zone, which the document has not drawn", () => {
    const ships: MissionSpec['ships'] = { 'red-1': [450, 880], 'blue-1': [450, 500] };
    const match = duel([{ when: 'combat-starts', who: { in: 'blue' }, do: [{ score: 1 }] }], {}, { ships });
    expect(match.view.tallies).toEqual({ 'red-score': 1 });
  });

  it('offer an action that is once in a round to one ship only', () => {
    const match = duel([{ action: 'Hail', once: 'round', do: [] }], {}, { phase: 'planning' }).fly();
    expect(match.use('rule-1', { ship: 'blue-1' }).offers('rule-1')).toBe(false);
  });

  it('can prevent damage, once in a round', () => {
    const match = duel([
      { when: 'would-be-damaged', if: 'critical', once: 'round', do: [{ if: { round: 1 }, do: [{ prevent: true }] }] },
    ]);
    expect(match.attack({ roll: 'hit crit crit' }).suffered('blue-1')).toBe(2);
  });

  it('put what they do down to themselves, in fields', () => {
    const match = atOnce([{ say: '<b>Look out!</b>' }, { score: -2, side: 'red' }]);
    expect([...match.events('scenario-said'), ...match.events('tally-changed')]).toMatchObject([
      { message: '<b>Look out!</b>', source: { type: 'mission', rule: 'rule-1' } },
      { tally: 'red-score', count: -2 },
    ]);
  });

  it('offer an action on a target, which may be opposed by a roll', () => {
    const rolls = [
      {
        roll: 2,
        do: [
          {
            roll: 1,
            dice: 'defense',
            do: [{ if: { value: { difference: ['hits', 'evades'] }, atLeast: 1 }, pickUp: 'chosen', by: 'this-ship' }],
          },
        ],
      },
    ];
    const grab = (dice) =>
      duel(
        [{ action: 'Grab', target: { is: 'crate', near: 'this-ship' }, do: rolls }],
        { pieces: { crate: SOMEWHERE } },
        { phase: 'planning', ships: { ...FACING, 'blue-1': [800, 800, 180] }, pieces: [piece('crate', 380, 380)] },
      )
        .fly()
        .use('rule-1:crate-1', { ship: 'red-1', dice }).red.marks;
    expect([grab('hit hit evade'), grab('hit blank evade')]).toEqual([{ crate: 1 }, {}]);
  });

  it('let a ship leave by part of an edge, and come back', () => {
    const exit = { exit: 'left', who: { in: { y: [0, 300] } }, as: 'away', do: [{ score: 1 }] };
    const leaving = (y) =>
      duel(
        [exit, { when: 'round-ends', do: [{ deploy: 'red' }] }],
        {},
        { phase: 'planning', ships: { 'red-1': [40, y, 270] } },
      )
        .fly('4-straight')
        .to('planning');
    expect([leaving(200).red.status, leaving(200).view.tallies, leaving(400).red.status]).toEqual([
      'in-play',
      { 'red-score': 1 },
      'destroyed',
    ]);
  });

  it('let anyone attack a piece that is nobody’s', () => {
    const match = duel(
      [{ attackable: 'buoy', hull: 2 }],
      { pieces: { buoy: SOMEWHERE } },
      { pieces: [piece('buoy', 450, 400)] },
    );
    expect(
      match.attack({ target: 'buoy-1', roll: 'hit' }).attack({ by: 'blue-1', target: 'buoy-1', roll: 'hit' }).view
        .pieces,
    ).toEqual([]);
  });
});

describe('effects', () => {
  it('move pieces, and say when one leaves the table', () => {
    const pieces = [piece('pod', 100, 100), piece('pod', 100, 880)];
    const { view } = atOnce(
      [{ move: 'pod', maneuver: '2-straight', offTable: [{ raise: 'lost' }] }],
      { pieces: { pod: SOMEWHERE }, counters: { lost: {} } },
      { pieces },
    );
    expect(view).toMatchObject({ pieces: [{ pose: pose(100, 210) }], tallies: { lost: 1 } });
  });

  it('damage, repair and equip ships', () => {
    const { red } = atOnce([
      { damage: 'red', hits: 2, cards: 2 },
      { repair: 'red', hull: 1, shields: 1 },
      { equip: 'r2d2', on: 'red' },
      { equip: 'r2d2', on: 'red' },
    ]);
    expect(red).toMatchObject({ hull: 2, shields: 1, upgrades: [{ xws: 'r2d2' }] });
  });

  it("keep a captured ship's id and damage, and use no id again", () => {
    const ships: MissionSpec['ships'] = {
      ...FACING,
      'blue-1': { at: [450, 500], damage: [{ faceUp: true, card: 'console-fire' }] },
    };
    const match = atOnce(
      [
        { capture: 'blue', side: 'red' },
        { add: 'academypilot', side: 'blue', at: { x: 450, y: 420, heading: 180 } },
      ],
      {},
      { ships },
    );
    expect(match.view.ships).toMatchObject([
      { id: 'red-1' },
      { id: 'blue-1', side: 'red', seat: 0, damage: [{ card: 'console-fire' }] },
      { id: 'blue-2', pose: pose(450, 420, 180) },
    ]);
  });

  it('ask each side a question, and log the answers', () => {
    const answers = {
      push: { text: 'Push', do: [{ score: 1 }] },
      rest: { text: 'Rest', if: { exists: { is: 'friends', with: { shields: 0 } } }, do: [] },
    };
    const match = atOnce([{ ask: 'What now?', by: 'all-sides', answers }]);
    expect([match.decision.seat, match.choose('rest').view.tallies]).toEqual([1, { 'red-score': 1 }]);
    expect(match.events('choice-made')).toMatchObject([
      { side: 'red', option: 'push' },
      { side: 'blue', option: 'rest' },
    ]);
  });

  it('place a piece near another, and a ship in a band too narrow for it', () => {
    const setUp = [
      { place: 'buoy', by: 'red', near: 'beacon', range: 2 },
      { deploy: 'all-ships', in: { edge: 'left', range: 0.5 } },
    ];
    const match = scenario({ pieces: { beacon: { at: { x: 450, y: 450 } }, buoy: {} }, setUp }).play({
      forces: { red: ['hansolo'] },
      initiative: 'red',
    });
    expect(refusalOf(match, 'place:buoy', pose(700, 450))).toContain('within Range 2 of beacon 1');
    expect(match.choose('place:buoy').choose('place:red-1').red.pose).toMatchObject({ x: 42.8, heading: 90 });
  });
});

describe('endings', () => {
  it('put out a side that loses, and leave the last one the winner', () => {
    const sides = { red: {}, blue: {}, green: {} };
    const objectives = {
      fallen: {
        text: 'Keep a shield.',
        result: 'lose',
        if: { exists: { is: 'friends', with: { damage: { atLeast: 1 } } } },
      },
    };
    const match = duel(
      [],
      { sides, objectives },
      { forces: { ...forces, green: ['academypilot'] }, ships: { ...FACING, 'green-1': [480, 400] } },
    );
    match.attack({ roll: 'hit' }).to('planning');
    expect([outcomeOf(match), match.blue.status]).toEqual(['playing', 'destroyed']);
    expect(outcomeOf(match.fly().attack({ target: 'green-1', roll: 'hit' }).to('end'))).toBe('red: green-fallen');
  });

  it.each(['concedes', 'loses'])('bring no ship back or on for a side that %s, and ask it nothing', (how) => {
    const answers = { yes: { text: 'Yes', do: [{ score: 1 }] } };
    const effects = [
      { revive: 'all-ships' },
      { add: 'academypilot', side: 'green' },
      { capture: 'blue', side: 'green' },
      { ask: 'Score?', by: 'all-sides', answers },
    ];
    const objectives = {
      out: { text: 'Stay.', side: 'green', result: 'lose', if: { round: how === 'loses' ? 1 : 9 } },
    };
    const match = duel(
      [{ when: 'round-ends', do: effects }],
      { sides: { red: {}, blue: {}, green: {} }, objectives },
      { forces: { ...forces, green: ['academypilot'] } },
    );
    if (how === 'concedes') match.game.concede(2);
    const { ships, tallies } = match.to('planning').view;
    expect(ships.map(({ side, status }) => `${side} ${status}`)).toEqual([
      'red in-play',
      'blue in-play',
      'green destroyed',
    ]);
    expect([tallies['red-score'], tallies['green-score']]).toEqual([1, undefined]);
  });

  it('do not take a piece with a hull for destroyed when it is picked up', () => {
    const parts = {
      pieces: { crate: SOMEWHERE },
      objectives: { smash: { text: 'Smash it.', side: 'blue', if: { destroyed: 'crate' } } },
    };
    const after = (effect) =>
      outcomeOf(
        duel(
          [
            { attackable: 'crate', hull: 2 },
            { when: 'combat-starts', do: [effect] },
          ],
          parts,
        ).to('planning'),
      );
    expect([after({ pickUp: 'crate', by: 'red' }), after({ destroy: 'crate' })]).toEqual(['playing', 'blue: smash']);
  });

  it('count added ships among the points destroyed when their side is wiped out', () => {
    const effects = [{ add: { ship: 'academypilot', count: 2 }, side: 'blue', random: true }, { destroy: 'blue' }];
    const { play } = withRules([{ when: 'combat-starts', do: effects }], { sides: { red: {}, blue: { ships: [] } } });
    expect(play({ phase: 'combat' }).to('planning').view.result).toMatchObject({ score: { red: 24 } });
  });

  it('count the points that each of three sides has destroyed', () => {
    const ships: MissionSpec['ships'] = { ...FACING, 'blue-1': { at: [450, 500], hull: 1 } };
    const match = duel([], { sides: { red: {}, blue: {}, green: {} }, end: { rounds: 1 } }, { ships });
    expect(match.attack({ roll: 'hit' }).to('planning').view.result).toMatchObject({
      winners: ['red'],
      score: { red: 12, blue: 0, green: 0 },
    });
  });
});

describe('a match that runs away is stopped', () => {
  const deep = (depth: number, inner: object): object =>
    depth === 0 ? inner : { repeat: 30, do: [deep(depth - 1, inner)] };
  const answers = { yes: { text: 'Yes', do: [] }, no: { text: 'No', do: [] } };

  it('as a round starts, if its changes are more than a view can work out', () => {
    const side = { ships: [{ ship: 'academypilot', count: 30 }] };
    const hulls = { total: 'hull', of: 'friends' };
    const rules = Array(40).fill({ change: { attack: hulls, agility: hulls } });
    const { mission, referee } = withRules(rules, {
      sides: { red: side, blue: side },
      initiative: 'red',
      setUp: [{ deploy: 'all-ships', in: {} }],
    });
    const { game } = referee.start({ mission: mission.id, seats: ['red', 'blue'], seed: 'a' });
    while (game.state.round === 0 && !game.state.result) {
      const [decision] = game.decisions([0, 1]);
      game.apply({ decision: decision!.id, option: decision!.default }, [0, 1]);
    }
    expect(game.state).toMatchObject({ round: 1, result: { explanation: expect.stringContaining('more work') } });
  });

  it.each([
    [
      'trigger each other',
      [
        { when: 'combat-starts', do: [{ destroy: 'red' }] },
        { when: 'is-destroyed', do: [{ revive: 'red' }, { deploy: 'red', random: true }, { destroy: 'red' }] },
      ],
    ],
    ['more work', [{ when: 'combat-starts', do: [deep(5, { score: 1, side: 'red' })] }]],
    [
      '2000 effects',
      [
        {
          when: 'combat-starts',
          do: [
            deep(1, {
              ask: 'Again?',
              by: 'red',
              answers: {
                ...answers,
                yes: { text: 'Yes', do: [deep(2, { say: 'Hello.' })] },
                no: { text: 'No', do: [deep(2, { say: 'Hello.' })] },
              },
            }),
          ],
        },
      ],
    ],
    [
      '80 ships',
      [
        {
          when: 'combat-starts',
          do: [deep(1, { add: { ship: 'academypilot', count: 5 }, side: 'red', inReserve: true })],
        },
      ],
    ],
    ['60 pieces', [{ when: 'combat-starts', do: [deep(2, { place: 'asteroid', at: { x: 50, y: 50 } })] }]],
  ])('and says so: %s', (words, rules) => {
    const { referee, play } = withRules(rules);
    const { game } = play({ forces, phase: 'combat', ships: FACING });
    playAtRandom(game, 1, { judge: referee });
    expect(game.view([])).toMatchObject({
      round: 1,
      result: { winners: [], reason: 'scenario-fault', explanation: expect.stringContaining(words) },
    });
  });
});

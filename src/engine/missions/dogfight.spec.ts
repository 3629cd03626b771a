import { referee } from '../referee.js';
import { squadFor, startTestMatch, table } from '../testing/index.js';
import { playMission } from '../testing/missions.js';

function setUp(red: string[], blue: string[], dice = '', extra = {}) {
  const forces = {
    red: { squads: [{ xws: { ...squadFor(red), ...extra } }] },
    blue: { squads: [{ xws: squadFor(blue) }] },
  };
  return startTestMatch({ mission: 'dogfight', seats: ['red', 'blue'], forces }, dice);
}
const pose = (x: number, y: number, heading = 0) => ({ x, y, heading });
const toShips = (match) => (match.playUntil(() => match.view.pieces.length === 6), match);

describe('set-up', () => {
  it('[Rule: Initiative] [Rule: Setup] lets the cheaper squad give initiative to either side', () => {
    const match = setUp(['rookiepilot'], ['academypilot']);
    expect(match.decision).toMatchObject({ kind: 'choice', seat: 1, default: 'blue' });
    expect(match.choose('red').view.initiativeOrder).toEqual(['red', 'blue']);
  });

  it.each([
    ['crit', 0],
    ['focus', 1],
  ])('[Rule: Initiative] on equal costs, a %s has seat %i choose', (dice, seat) => {
    expect(setUp(['rookiepilot'], ['rookiepilot'], dice).decision.seat).toBe(seat);
  });

  it('[Rule: Setup] has the sides take turns with the six obstacles that the squads brought', () => {
    const match = setUp(['rookiepilot'], ['academypilot'], '', {
      obstacles: ['yt2400debris0', 'coreasteroid5', 'core2asteroid4'],
    }).choose('blue');
    expect(match.options).toHaveLength(6);
    expect([match.decision.seat, match.choose('place:yt2400debris0', pose(300, 300, 77)).decision.seat]).toEqual([
      1, 0,
    ]);
    expect(match.view.pieces).toMatchObject([{ kind: 'debris', pose: pose(300, 300, 77) }]);
  });

  it.each([
    [pose(210, 450), 'within its zone'],
    [pose(420, 300), 'beyond Range 1 of asteroid-1'],
    [{ x: 'here' }, 'must be a pose'],
  ])('[Rule: Setup] refuses an obstacle at %j, and changes nothing', (input, reason) => {
    const match = setUp(['rookiepilot'], ['academypilot']).choose('red').choose('place:coreasteroid0', pose(300, 300));
    const before = JSON.stringify(match.state);
    expect(() => match.choose('place:coreasteroid1', input)).toThrow(reason);
    expect(JSON.stringify(match.state)).toBe(before);
  });

  it('[Rule: Setup] [Rule: Pilot skill] places ships by ascending skill, in their own strip and clear of each other', () => {
    const match = toShips(setUp(['lukeskywalker', 'rookiepilot', 'rookiepilot'], ['darkcurse']));
    expect(match.options).toEqual(['place:red-2', 'place:red-3']);
    expect(() => match.choose('place:red-3', pose(400, 85))).toThrow('within its zone');
    expect(() => match.choose('place:red-3', pose(400, 21))).toThrow('guides');
    match.choose('place:red-3', pose(400, 50, 135));
    expect(() => match.choose('place:red-2', pose(420, 50))).toThrow('overlap Rookie Pilot 3');
    expect(match.choose('place:red-2').options).toEqual(['place:blue-1']);
  });

  it('[Rule: Large ship] lets a large base stick out of the strip only if it spans it', () => {
    const match = toShips(setUp(['outerrimsmuggler'], ['darkcurse']));
    expect(() => match.choose('place:red-1', pose(400, 65, 45))).toThrow('within its zone');
    expect(match.choose('place:red-1', pose(400, 57, 45)).red.status).toBe('in-play');
  });

  it.each([
    ['top', pose(300, 350, 10)],
    ['bottom', pose(614.4, 564.4, 190)],
    ['left', pose(350, 614.4, 100)],
    ['right', pose(564.4, 300, 280)],
  ])('[Rule: Setup] with chooseEdge, the side without initiative can take the %s edge', (edge, turned) => {
    const match = table({ phase: 'setup', options: { chooseEdge: true } }).choose(
      'place:coreasteroid0',
      pose(300, 350, 10),
    );
    match.option(edge);
    expect([match.decision.seat, match.choose(edge).view.pieces[0]!.pose]).toEqual([1, turned]);
  });

  it('tells a client what a piece must keep clear of', () => {
    const match = table({ phase: 'setup' }).choose('place:coreasteroid0');
    expect(match.option('place:coreasteroid1').input).toMatchObject({
      spacing: [{ from: ['asteroid-1'], beyond: 100 }],
    });
  });

  it('[Rule: ID tokens] [Rule: Play area] tells like ships apart, on a table three feet square', () => {
    const { ships, area } = table({ red: ['academypilot', 'academypilot'] }).view;
    expect([ships.map(({ id }) => id), ships[1]!.name, area]).toEqual([
      ['red-1', 'red-2', 'blue-1'],
      'Academy Pilot 2',
      { width: 914.4, height: 914.4 },
    ]);
  });

  it('asks for the side of a dual card as its ship is placed', () => {
    const match = toShips(setUp(['bluesquadronpathfinder pivotwing'], ['darkcurse'])).choose('place:red-1');
    expect(match.choose('landing').red.upgrades).toMatchObject([{ face: 'landing' }]);
  });
});

describe('the end of the game', () => {
  const lastRound = { options: { maxRounds: 1 } };

  it('[Rule: Winning the game] comes with the end of the round in which a side is wiped out, which scores 100', () => {
    const match = table({ red: ['rookiepilot'], blue: [['academypilot', { hull: 1 }]] }).attack({ roll: 'hit' });
    expect(match.view.result).toEqual({
      winners: ['red'],
      reason: 'destruction',
      outcomes: { red: 'win', blue: 'loss' },
      score: { red: 100, blue: 0 },
      margin: { red: 200, blue: 0 },
    });
    expect(match.events('phase-started').at(-1)).toMatchObject({ phase: 'end' });
  });

  it('[Rule: Round limit and time limit] scores destroyed ships with their upgrades, and large ships at half', () => {
    const match = table({
      ...lastRound,
      red: [
        ['rookiepilot protontorpedoes', { hull: 1, shields: 0 }],
        ['rookiepilot', { hull: 1, shields: 0 }],
      ],
      blue: [
        ['omicrongrouppilot', { shields: 0 }],
        ['omicrongrouppilot', { shields: 1 }],
      ],
    });
    match.attack({ by: 'blue-1', roll: 'hit' }).to('planning');
    expect(match.view.result).toMatchObject({
      winners: ['blue'],
      reason: 'round-limit',
      score: { red: 10, blue: 25 },
      margin: { red: 85, blue: 115 },
    });
  });

  it('[Rule: Round limit and time limit] is a draw on equal scores', () => {
    expect(table(lastRound).to('planning').view.result).toMatchObject({
      winners: [],
      outcomes: { red: 'draw', blue: 'draw' },
    });
  });

  it('[Rule: Winning the game] is a draw when both sides are wiped out in one round', () => {
    const dying = { hull: 1, shields: 0 };
    const match = table({ red: [['rookiepilot', dying]], blue: [['rookiepilot', dying]] });
    expect(
      match.attack({ roll: 'hit' }).attack({ by: 'blue-1', roll: 'hit' }).to('planning').view.result,
    ).toMatchObject({ winners: [], reason: 'destruction' });
  });

  it('[Rule: Round limit and time limit] [Rule: Upgrade cards] counts a discarded upgrade in its ship’s cost', () => {
    const spent = { hull: 1, shields: 0, upgrades: [{ xws: 'protontorpedoes', discarded: true }] };
    const match = table({ ...lastRound, red: [['rookiepilot protontorpedoes', spent], 'rookiepilot'] });
    expect(match.attack({ by: 'blue-1', roll: 'hit' }).to('planning').view.result?.score).toEqual({ red: 0, blue: 25 });
  });

  it('is rolled off with finalSalvo, again on a tie', () => {
    const match = table({
      options: { maxRounds: 1, finalSalvo: true },
      dice: 'hit blank blank crit blank blank blank blank hit',
    }).to('planning');
    expect(match.view.result).toMatchObject({
      winners: ['blue'],
      reason: 'final-salvo',
      margin: { red: 100, blue: 100 },
    });
    expect(match.events('dice-rolled').map(({ results }) => results.length)).toEqual([3, 2, 3, 2]);
  });

  it('comes at once by concession, even in mid-attack', () => {
    const match = table({ red: [['rookiepilot', { tokens: { focus: 1 } }]] }).attack();
    match.game.concede(0);
    expect(match.view).toMatchObject({
      pending: [],
      attack: null,
      result: { winners: ['blue'], reason: 'concession', score: { red: 0, blue: 100 } },
    });
    expect(() => match.game.concede(1)).toThrow('already over');
  });
});

describe('a sandbox position', () => {
  it.each([
    [{ ships: [{ id: 'red-9' }] }, 'no ship "red-9"'],
    [{ ships: [{ id: 'red-1', pose: pose(5, 5) }] }, 'not wholly in the play area'],
    [{ ships: ['red-1', 'blue-1'].map((id) => ({ id, pose: pose(400, 400) })) }, 'blue-1 overlaps red-1'],
    [{ ships: [{ id: 'red-1', shields: 9 }] }, 'at most 2 shields'],
    [{ ships: [{ id: 'red-1', damage: [{ faceUp: true, card: 'injured-pilot' }] }] }, 'has no "injured-pilot"'],
    [{ pieces: [{ kind: 'moon', pose: pose(1, 1) }] }, 'no kind of piece "moon"'],
    [{ damageCards: ['minor-explosion'] }, 'damagedeck'],
    [{ initiative: 'green' }, 'no side "green"'],
  ])('%j is refused', (sandbox, reason) => {
    expect(() => referee.start({ mission: 'dogfight', seed: '', seats: ['red', 'blue'], sandbox })).toThrow(reason);
  });

  it('has a ship without a pose step aside for one that is given its place', () => {
    const start = (ships) => playMission('dogfight', { phase: 'planning', ships });
    const { x, y } = start({}).red.pose!;
    expect(
      start({ 'red-2': [x, y] })
        .view.ships.slice(0, 2)
        .map((ship) => ship.pose?.x === x),
    ).toEqual([false, true]);
  });

  it('takes a piece’s outline as a view gives it', () => {
    const outline = [
      { x: 400, y: 400 },
      { x: 500, y: 400 },
      { x: 450, y: 420 },
    ];
    const match = table({ pieces: [{ kind: 'asteroid', pose: pose(450, 405, 30), outline }] });
    expect([match.view.pieces[0]!.outline, match.option('primary:blue-1').obstructed]).toEqual([outline, true]);
  });
});

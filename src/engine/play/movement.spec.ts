import { table } from '../testing/index.js';

const rock = (x: number, y: number, kind = 'asteroid') => ({
  kind,
  shape: 'coreasteroid0',
  pose: { x, y, heading: 0 },
});
const planning = (spec = {}) => table({ phase: 'planning', ...spec });

describe('planning', () => {
  it('[Rule: Planning phase] opens a dial for every ship at once, each with its colour and where it would end', () => {
    const match = planning({ red: ['rookiepilot', 'rookiepilot'] });
    expect(match.pending.map(({ kind, ship }) => `${kind} ${ship}`)).toEqual([
      'dial red-1',
      'dial red-2',
      'dial blue-1',
    ]);
    expect(match.option('4-koiogran', 'red-1')).toMatchObject({
      difficulty: 'red',
      pose: { x: 450, y: 500, heading: 180 },
    });
  });

  it('keeps the ids of other decisions while one is answered', () => {
    const match = planning();
    const blue = match.pending[1];
    expect(match.choose('1-straight', undefined, 'red-1').pending[1]).toEqual(blue);
  });

  it('[Rule: Planning phase] lets a dial be changed until it is confirmed', () => {
    const match = planning().choose('1-straight', undefined, 'red-1').choose('change:red-1');
    expect(match.red.dial.set).toBe(false);
    expect(match.fly('2-bank-left').events('dial-revealed', { ship: 'red-1' })).toEqual([]);
    expect(match.to('combat').events('dial-revealed', { ship: 'red-1' })).toMatchObject([{ maneuver: '2-bank-left' }]);
  });

  it('suggests a maneuver that stays on the table', () => {
    expect(planning({ red: [['rookiepilot', { at: [450, 811.8] }]], range: 1 }).decision.default).toBe('2-turn-left');
  });
});

describe('activation', () => {
  const order = (match) =>
    match
      .to('combat')
      .events('dial-revealed')
      .map(({ ship }) => ship);

  it('[Rule: Initiative] [Rule: Pilot skill] [Rule: Activation phase] goes by ascending skill, with all of the initiative side first on a tie', () => {
    const ships = { red: ['lukeskywalker', 'rookiepilot'], blue: ['tempestsquadronpilot', 'academypilot'] };
    expect(order(planning(ships).fly())).toEqual(['blue-2', 'red-2', 'blue-1', 'red-1']);
    expect(order(planning({ ...ships, initiative: 'blue' }).fly())).toEqual(['blue-2', 'blue-1', 'red-2', 'red-1']);
  });

  it('[Rule: Activation phase] lets a side order its own ships of equal skill', () => {
    const match = planning({ blue: ['academypilot', 'academypilot'] }).fly();
    expect(match.decision).toMatchObject({ kind: 'order', seat: 1 });
    expect(order(match.choose('blue-2'))).toEqual(['blue-2', 'blue-1', 'red-1']);
  });

  it('[Rule: Difficulty] [Rule: Stress] gives stress for a red maneuver, which then bars actions', () => {
    const match = planning().fly('4-koiogran');
    expect(match.offers('focus', 'red-1')).toBe(false);
    expect(match.red).toMatchObject({ tokens: { stress: 1 }, pose: { y: 500, heading: 180 } });
  });

  it('[Rule: Stress] sheds one stress for a green maneuver, even after an overlap', () => {
    const match = planning({
      red: [['rookiepilot', { tokens: { stress: 2 } }]],
      blue: [['omicrongrouppilot', { at: [450, 420] }]],
    });
    expect(match.fly({ 'red-1': '1-straight', 'blue-1': '0-stationary' }).to('combat').red).toMatchObject({
      tokens: { stress: 1 },
      touching: ['blue-1'],
    });
  });

  it('[Rule: Stress] [Clarification: Revealing red maneuvers] flies a white straight 2 in place of a red maneuver while stressed', () => {
    const match = planning({ red: [['rookiepilot', { tokens: { stress: 1 } }]] })
      .fly('4-koiogran')
      .to('combat');
    expect(match.red).toMatchObject({ tokens: { stress: 1 }, pose: { y: 420, heading: 0 } });
  });

  it('[Rule: Bearing] asks where a Tallon roll ends, within 10 mm either way', () => {
    const match = planning({ red: ['bluesquadronnovice'] }).fly('3-tallon-right');
    expect(match.option('slide').input).toEqual({ type: 'slide', intervals: [[-10, 10]], default: 0 });
    expect(() => match.choose('slide', 11)).toThrow('from -10 to 10');
    expect(match.choose('slide', 10).red.pose).toEqual({ x: 560, y: 400, heading: 180 });
  });

  it('[Rule: Play area] [Rule: Fleeing the battlefield] destroys a ship that ends off the table, with no action and no stress', () => {
    const match = planning({ red: [['rookiepilot', { at: [100, 750] }]] })
      .fly('4-koiogran')
      .to('planning');
    expect(match.events('ship-destroyed')).toMatchObject([{ ship: 'red-1', fled: true }]);
    expect(match.gained('red-1', 'stress')).toBe(0);
  });
});

describe('overlapping a ship', () => {
  const bump = () =>
    planning({ blue: [['omicrongrouppilot', { at: [450, 500] }]] }).fly({
      'red-1': '4-koiogran',
      'blue-1': '0-stationary',
    });

  it('[Rule: Overlapping ships] [Rule: Bearing] backs off without the flip, and costs the action and both attacks', () => {
    const match = bump().to('planning');
    expect(match.red).toMatchObject({ pose: { heading: 0 }, touching: ['blue-1'] });
    expect(match.red.pose!.y).toBeCloseTo(434.684, 2);
    expect([...match.events('action-performed'), ...match.events('attack-declared')]).toEqual([]);
  });

  it('[Rule: Touching] ends when either ship moves away', () => {
    const match = bump().to('planning').fly({ 'red-1': '3-straight', 'blue-1': '2-straight' }).to('combat');
    expect([match.red.touching, match.blue.touching]).toEqual([[], []]);
  });
});

describe('obstacles', () => {
  it('[Rule: Obstacles] [Rule: Moving through] an asteroid under the template costs the action and a roll', () => {
    const match = planning({ pieces: [rock(450, 380)], dice: 'hit' }).fly('4-straight');
    expect(match.offers('focus', 'red-1')).toBe(false);
    expect(match.red.shields).toBe(1);
  });

  it('[Rule: Obstacles] a ship on an asteroid cannot attack, but can be attacked', () => {
    const match = table({ pieces: [rock(450, 290)] });
    expect(match.decision).toMatchObject({ kind: 'attack', ship: 'blue-1' });
  });

  it.each([
    ['hit', 0],
    ['crit', 1],
  ])('[Rule: Obstacles] debris gives stress, and on a %s %i damage', (dice, damage) => {
    const match = planning({ pieces: [rock(450, 380, 'debris')], dice })
      .fly('1-straight')
      .to('combat');
    expect([match.red.tokens.stress, match.suffered('red-1')]).toEqual([1, damage]);
  });

  it('[Rule: Obstacles] one under the starting position is left behind', () => {
    const match = planning({ pieces: [rock(450, 280)] }).fly('2-straight');
    expect(match.offers('focus', 'red-1')).toBe(true);
  });
});

describe('ion tokens', () => {
  it('[Rule: Small ship] [Rule: Ion token] one gives a small ship no dial and a straight 1, and it still acts', () => {
    const match = planning({ red: [['rookiepilot', { tokens: { ion: 1 } }]] });
    expect(match.pending.map(({ ship }) => ship)).toEqual(['blue-1']);
    expect(match.fly().use('focus', { ship: 'red-1' }).red).toMatchObject({ pose: { y: 380 }, tokens: { focus: 1 } });
    expect(match.red.tokens.ion).toBeUndefined();
  });

  it('[Rule: Large ship] a large ship needs two, and keeps a lone one', () => {
    const withIon = (ion) => planning({ red: [['outerrimsmuggler', { tokens: { ion } }]] });
    expect(withIon(2).pending).toHaveLength(1);
    expect(withIon(1).fly('2-straight').to('planning').red.tokens).toEqual({ ion: 1 });
  });
});

describe('cloaking', () => {
  const cloaked = { blue: [['sigmasquadronpilot', { tokens: { cloak: 1, stress: 1 }, at: [450, 490] }]] };

  it('[Rule: Cloak] adds 2 agility and bars attacks', () => {
    const match = table(cloaked as any);
    expect(match.blue.agility).toBe(4);
    expect(match.offers('primary:red-1')).toBe(false);
  });

  it('[Rule: Cloak] is spent to decloak at the start of Activation, even under stress', () => {
    const match = planning(cloaked).fly();
    expect(match.options).toEqual(['decloak:straight', 'decloak:left', 'decloak:right', 'pass']);
    match.choose('decloak:left', -20);
    expect(match.events('ship-moved')[0]).toMatchObject({ kind: 'decloak', to: { x: 570, y: 510 } });
    expect(match.blue.tokens.cloak).toBeUndefined();
  });
});

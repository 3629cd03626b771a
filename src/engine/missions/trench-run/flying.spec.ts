import { squadFor } from '../../testing/index.js';
import { piece, pose, refusalOf } from '../../testing/missions.js';
import { AXIS, below, trench } from '../../testing/trench-run.js';

const RED = 'rebel-2';
const TIE = 'imperial-1';
const flown = (ship, dial, others = {}, spec = {}) =>
  trench({ ships: { [RED]: ship, ...others }, ...spec }).fly({ [RED]: dial });
const mayDive = (at, dial) => flown(at, dial).offers('dive', RED);

describe('entering', () => {
  it('a straight or a bank that ends well may dive, or stay up', () => {
    expect(flown([1500, AXIS, 270], '2-straight').use('dive', { ship: RED }).ship(RED)).toMatchObject({
      level: 'trench',
      pose: { x: 1380 },
    });
    expect(flown([1500, 540, 315], '1-bank-left').use('dive', { ship: RED }).ship(RED).level).toBe('trench');
    expect(flown([1500, AXIS, 270], '2-straight').to('combat').ship(RED).level).toBe('surface');
  });

  it('but not into a wall, a ship, or at more than 45 degrees', () => {
    expect([
      mayDive([1500, 520, 270], '2-straight'),
      mayDive([1500, 520, 316], '2-straight'),
      mayDive([1500, 520, 315], '2-straight'),
    ]).toEqual([false, false, true]);
    expect(flown([1500, AXIS, 270], '2-straight', { 'rebel-1': below(1400) }).offers('dive', RED)).toBe(false);
  });

  it('turns, Koiogran turns, boosts and barrel rolls never enter', () => {
    expect([mayDive([1500, 527, 0], '2-turn-left'), mayDive([1300, AXIS, 90], '4-koiogran')]).toEqual([false, false]);
    const rolled = trench({ ships: { 'imperial-3': [1500, 490, 270] } })
      .fly({ 'imperial-3': '2-straight' })
      .use('barrel-roll:right', { ship: 'imperial-3' });
    expect([rolled.offers('dive', 'imperial-3'), rolled.ship('imperial-3').level]).toEqual([false, 'surface']);
  });

  it('a dive may cross the halfway line but not begin past it, either way', () => {
    const starts = [
      [1220, AXIS, 270],
      [1218, AXIS, 270],
      [1218, AXIS, 90],
      [1220, AXIS, 90],
    ];
    expect(starts.map((at) => flown(at, '4-straight', { 'rebel-1': [50, 100, 90] }).offers('dive', RED))).toEqual([
      true,
      false,
      true,
      false,
    ]);
  });

  it('entering gives one stress, after the action, with or without a jink', () => {
    for (const action of ['focus', 'jink', 'pass']) {
      const match = flown([1500, AXIS, 280], '3-straight').use('dive', { ship: RED });
      expect([match.ship(RED).tokens, match.choose(action).to('combat').gained(RED, 'stress')]).toEqual([{}, 1]);
    }
  });

  it('a jink lines the ship up, and in a later round costs a stress', () => {
    const match = flown(below(1500, {}, 260), '2-straight').use('jink');
    expect(match.ship(RED)).toMatchObject({ pose: { heading: 270 }, tokens: { stress: 1 } });
  });

  it('a straight or bank over the Imperial end comes back in the trench, unstressed; other exits destroy', () => {
    const match = flown([2400, 200, 90], '1-bank-left');
    expect(refusalOf(match, `place:${RED}`, pose(2415.7, 515, 270))).toContain('between the walls');
    expect(
      match
        .choose(`place:${RED}`, pose(2418.4, 680, 270))
        .use('focus', { ship: RED })
        .ship(RED),
    ).toMatchObject({ level: 'trench', pose: pose(2415.7, 680, 270) });
    expect(match.gained(RED, 'stress')).toBe(0);
    const exits = [
      flown([2400, 200, 90], '2-turn-left'),
      flown(below(60), '2-straight'),
      flown([1500, 1180, 0], '2-straight'),
    ];
    expect(exits.map((exit) => exit.to('combat').ship(RED).status)).toEqual(Array(3).fill('destroyed'));
  });
});

describe('in the trench', () => {
  it('a turn cannot be set', () => {
    const { options } = trench({ ships: { [RED]: below(1500) } }).pending.find(({ ship }) => ship === RED)!;
    expect(new Set(options.map(({ id }) => id.split('-')[1]))).toEqual(new Set(['straight', 'bank', 'koiogran']));
  });

  it('a barrel roll must end between the walls', () => {
    const match = trench({ ships: { [TIE]: below(1500, {}, 270, 660) } }).fly({ [TIE]: '2-straight' });
    match.option('barrel-roll:left', TIE);
    expect(match.options).not.toContain('barrel-roll:right');
  });

  it('ships on different levels cannot attack, bump, lock or bomb each other', () => {
    const pieces = [piece('seismic-charge', 1380, AXIS + 60)];
    const match = flown(
      below(1500),
      '2-straight',
      { 'rebel-1': [1460, AXIS, 270], [TIE]: [1100, AXIS, 90] },
      { pieces },
    );
    expect(match.offers(`target-lock:${TIE}`, RED) || match.offers(`primary:${TIE}`, RED)).toBe(false);
    expect([match.ship(RED).pose, match.ship('rebel-1').pose, match.suffered(RED), match.suffered('rebel-1')]).toEqual([
      pose(1380, AXIS, 270),
      pose(1380, AXIS, 270),
      0,
      1,
    ]);
  });

  it('Climb and a Koiogran turn each lead to the surface, but a ship above bars the climb', () => {
    expect(
      [flown(below(1500), '2-straight').use('climb'), flown(below(1500), '4-koiogran').to('combat')].map(
        (match) => match.ship(RED).level,
      ),
    ).toEqual(['surface', 'surface']);
    expect(flown(below(1500), '2-straight', { 'rebel-1': [1380, AXIS] }).offers('climb')).toBe(false);
  });

  it('a collision rolls a die against each ship', () => {
    const match = flown(below(1500), '2-straight', { 'rebel-1': below(1370) }, { dice: 'hit crit' }).to('combat');
    expect([match.suffered(RED), match.suffered('rebel-1'), match.ship(RED).level]).toEqual([1, 1, 'trench']);
  });

  it('a wall deals three cards past the shields, which kills an X-wing', () => {
    expect(
      flown(below(1500, {}, 270, 660), '2-bank-right')
        .to('combat')
        .ship(RED).status,
    ).toBe('destroyed');
    const yWing = trench({ ships: { 'rebel-16': below(1500, {}, 270, 660) } }).fly({ 'rebel-16': '2-bank-right' });
    expect([yWing.offers('focus', 'rebel-16'), yWing.ship('rebel-16')]).toMatchObject([
      false,
      { hull: 2, shields: 3, level: 'surface' },
    ]);
  });

  it('a damage card ejects, ends its actions and clears its tokens; losing a shield does not', () => {
    const collide = (shields) =>
      flown(
        below(1500),
        '2-straight',
        { 'rebel-1': below(1370, { shields, marks: { 'stay-on-target': 2 }, locks: ['exhaust-port'] }) },
        { dice: 'blank hit' },
      );
    const [hurt, shielded] = [collide(0), collide(1)];
    expect([hurt.offers('focus', 'rebel-1'), shielded.offers('focus', 'rebel-1')]).toEqual([false, true]);
    expect([hurt.ship('rebel-1').marks['stay-on-target'], hurt.ship('rebel-1')]).toMatchObject([
      undefined,
      { level: 'surface', locks: [] },
    ]);
    expect(shielded.ship('rebel-1')).toMatchObject({ level: 'trench', marks: { 'stay-on-target': 2 } });
  });

  it('an ejected ship slides out from under another, and flies its dial on the surface', () => {
    const match = flown(
      below(1500),
      '2-straight',
      { 'rebel-1': below(1370, { shields: 0 }), 'rebel-3': [1450, AXIS, 270] },
      { dice: 'blank hit' },
    ).to('combat');
    expect(match.events('ship-moved', { ship: 'rebel-1' })).toMatchObject([
      { kind: 'mission', to: { x: 1416 } },
      { kind: 'maneuver', overlapped: ['rebel-3'] },
    ]);
  });
});

describe('a ship keeps its direction in the trench', () => {
  const three = (line) => Array(3).fill(line);
  const fleet = (first) => ({
    rebel: {
      squads: [first, ...Array(4).fill(three('rookiepilot')), three('goldsquadronpilot')].map((lines) => ({
        xws: squadFor(lines),
      })),
    },
  });
  const lukeWith = (card, state, dial) =>
    trench({ forces: fleet([`lukeskywalker ${card}`, 'rookiepilot', 'rookiepilot']), ships: { 'rebel-1': state } }).fly(
      { 'rebel-1': dial },
    );

  it.each([
    ['lightningreflexes', 'card:lightningreflexes'],
    ['daredevil', 'card:daredevil:1-turn-left'],
  ])('%s does not turn it', (card, option) => {
    expect([below(1500), [1500, 300, 270]].map((state) => lukeWith(card, state, '2-straight').offers(option))).toEqual([
      false,
      true,
    ]);
  });

  it('a jink from crosswise goes back to the way that it entered', () => {
    const match = flown([300, 745, 90], '3-bank-right')
      .use('dive', { ship: RED })
      .to('planning')
      .fly({ [RED]: '1-bank-right' });
    expect([match.option('jink', RED).pose?.heading, match.ship(RED).pose?.heading, match.view.tallies]).toEqual([
      90,
      180,
      {},
    ]);
  });

  it('no bank can be set that would take it past crosswise, and no such boost is offered', () => {
    const { options } = trench({ ships: { [RED]: below(1500, {}, 140, 680) } }).pending.find(
      ({ ship }) => ship === RED,
    )!;
    expect(['1-bank-left', '1-bank-right'].map((id) => options.some((option) => option.id === id))).toEqual([
      true,
      false,
    ]);
    const boostsRight = (heading) =>
      lukeWith('engineupgrade', below(1500, {}, heading, 686), '1-bank-right').offers('boost:bank-right', 'rebel-1');
    expect([boostsRight(90), boostsRight(92)]).toEqual([true, false]);
  });

  it('one that is turned after its bank is set, and so goes past, ends on the surface', () => {
    const match = trench({ ships: { [RED]: below(1500, {}, 92, 686) } }).choose('1-bank-right', undefined, RED);
    match.state.ships[1]!.pose = pose(1500, 650, 137);
    expect(match.to('combat').ship(RED)).toMatchObject({ level: 'surface', pose: { heading: 182 } });
  });
});

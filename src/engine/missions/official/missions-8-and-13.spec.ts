import { cr90, flownBy, GR75, raider, squadFor } from '../../testing/index.js';
import { objections, outcomeOf, piece, playMission, pose, refusalOf } from '../../testing/missions.js';

describe('Rendezvous', () => {
  const FITTED = `${GR75} combatretrofit`;
  const forces = { rebel: [FITTED, FITTED, FITTED], imperial: ['academypilot'] };
  const pieces = [200, 600, 1000].map((x) => piece('hyperspace', x, 895));
  const transport = (token, x, y, heading = 0) => ({ at: [x, y, heading], marks: { [`hyperspace-${token}`]: 1 } });
  const position = (first, second = transport(2, 600, 300)) =>
    playMission('rendezvous', {
      forces,
      pieces,
      ships: {
        'rebel-1': first,
        'rebel-2': second,
        'rebel-3': transport(3, 1000, 300),
        'imperial-1': [1150, 100],
      } as any,
    });
  const FULL_AHEAD = { 'rebel-1': '4-straight', 'rebel-2': '4-straight' } as const;

  it('M8.1 has three retrofitted transports, outside the 200 points with 10 of upgrades each', () => {
    expect(position(transport(1, 200, 300)).ship('rebel-1')).toMatchObject({ hull: 10, shields: 5 });
    const escorts = Array(8).fill('bluesquadronpilot').concat('bluesquadronpilot');
    const withCargo = (cargo) => objections('rendezvous', 'rebel', [`${FITTED} ${cargo}`, FITTED, FITTED, ...escorts]);
    expect(withCargo('commsbooster shieldprojector tibannagassupplies')).toBe('');
    expect(withCargo('commsbooster slicertools wed15repairdroid')).toMatch(/201/);
    expect(objections('rendezvous', 'rebel', [FITTED, FITTED])).toMatch(/exactly three/);
    expect(objections('rendezvous', 'rebel', [FITTED, FITTED, GR75])).toMatch(/Combat Retrofit/);
  });

  it('M8.2 enforces the area, the zones, the spacing and even groups', () => {
    const match = playMission('rendezvous', { forces: { ...forces, imperial: Array(4).fill('academypilot') } });
    expect(match.view.area).toEqual({ width: 1219.2, height: 914.4 });
    expect(refusalOf(match, 'place:rebel-1', pose(600, 110))).toMatch(/zone/);
    expect(refusalOf(match, 'place:rebel-1', pose(220, 100.3))).toMatch(/zone/);
    match.use('place:hyperspace', { input: pose(100, 895) });
    expect(refusalOf(match, 'place:hyperspace', pose(400, 895))).toMatch(/Range 3/);
    expect(refusalOf(match, 'place:hyperspace', pose(600, 850))).toMatch(/zone/);
    match.use('place:imperial-1', { input: pose(100, 820) });
    expect(refusalOf(match, 'place:imperial-2', pose(150, 820))).toMatch(/zone/);
  });

  it('M8.3 removes a token and pairs the rest with the transports', () => {
    const match = playMission('rendezvous').use('hyperspace-2');
    match.playUntil(() => match.state.phase === 'planning');
    const paired = match.view.ships.flatMap(({ marks }) => Object.keys(marks)).sort();
    expect([paired, match.view.pieces.map(({ id }) => id)]).toEqual(
      Array(2).fill(['hyperspace-1', 'hyperspace-3', 'hyperspace-4']),
    );
    expect(match.view.ships.filter(({ status }) => status !== 'in-play')).toEqual([]);
  });

  it('M8.4 makes a collision cost the Use Energy and action steps', () => {
    const match = playMission('rendezvous', {
      forces: { ...forces, rebel: [`${FITTED} tibannagassupplies`, FITTED, FITTED] },
      damageCards: ['direct-hit', 'reactor-leak'],
      ships: { 'rebel-1': [200, 300], 'rebel-2': [200, 520], 'rebel-3': [1000, 300] },
    });
    match.fly({ 'rebel-1': '4-straight' }).use('rebel-1');
    expect([match.ship('rebel-1').hull, match.ship('rebel-2').hull, match.decision.kind]).toEqual([8, 9, 'order']);
  });

  it('M8.5 lets Assist, and nothing else, give a transport a free action', () => {
    const start = () =>
      position(transport(1, 400, 300))
        .fly()
        .use('rebel-1');
    expect(start().offers('assist:rebel-3', 'rebel-1')).toBe(false);
    expect(
      start().use('assist:rebel-2').choose('reinforce:aft').events('action-performed', { free: true }),
    ).toMatchObject([{ ship: 'rebel-2' }]);
    expect(start().use('coordinate:rebel-2').decision.kind).toBe('order');
  });

  it('M8.6 lets a transport escape only at its own token', () => {
    const fate = (x) =>
      position(transport(1, x, 780))
        .fly({ 'rebel-1': '4-straight' })
        .to('planning')
        .ship('rebel-1').status;
    expect([200, 400, 600].map(fate)).toEqual(['escaped', 'destroyed', 'destroyed']);
  });

  it('M8.7 is won by the Rebels on the second escape', () => {
    expect(
      outcomeOf(
        position(transport(1, 200, 780))
          .fly(FULL_AHEAD)
          .to('planning'),
      ),
    ).toBe('playing');
    expect(
      outcomeOf(
        position(transport(1, 200, 780), transport(2, 600, 780))
          .fly(FULL_AHEAD)
          .to('planning'),
      ),
    ).toBe('rebel: transports-escape');
  });

  it('M8.8 is won by the Imperials on the second transport destroyed', () => {
    expect(
      outcomeOf(
        position(transport(1, 400, 780))
          .fly(FULL_AHEAD)
          .to('planning'),
      ),
    ).toBe('playing');
    expect(
      outcomeOf(
        position(transport(1, 400, 780), transport(2, 800, 780))
          .fly(FULL_AHEAD)
          .to('planning'),
      ),
    ).toBe('imperial: destroy-transports');
  });
});

describe('Pursuit', () => {
  const force = (corvette, ...fighters) => ({
    squads: [corvette.split('|').map((line) => line.trim()), fighters].map((lines) => ({ xws: squadFor(lines) })),
  });
  const [CR90, LUKE, WEDGE, FREIGHTER, RAIDER] = ['rebel-1', 'rebel-2', 'rebel-3', 'rebel-4', 'imperial-1'];
  const forces = {
    rebel: force(cr90('quadlasercannons', 'ionizationreactor'), 'lukeskywalker', 'wedgeantilles', 'outerrimsmuggler'),
    imperial: force(raider(), 'academypilot'),
  };
  const position = (ships = {}, rest = {}) =>
    playMission('pursuit', {
      forces,
      ...rest,
      ships: {
        [LUKE]: [100, 600, 180],
        [WEDGE]: [200, 500, 0],
        [FREIGHTER]: [320, 600, 180],
        [RAIDER]: [800, 1050, 180],
        'imperial-2': [650, 1150, 180],
        ...ships,
      },
    });
  const DIALS = {
    [LUKE]: '4-straight',
    [WEDGE]: '4-straight',
    [FREIGHTER]: '4-straight',
    [RAIDER]: '2-straight',
  } as const;
  const arrives = (round, dice) => position({}, { round, dice, phase: 'combat' }).to('planning').ship(CR90);

  it('M13.1 enforces both budgets, the unique pilots and small Imperial ships', () => {
    const rebel = (...given: [string, ...string[]]) => objections('pursuit', 'rebel', force(...given));
    expect(rebel(cr90(), 'lukeskywalker', 'wedgeantilles')).toBe('');
    expect(
      rebel(
        cr90('singleturbolasers singleturbolasers sensorteam', 'singleturbolasers'),
        'lukeskywalker',
        'wedgeantilles',
      ),
    ).toMatch(/115/);
    expect(rebel(cr90(), 'lukeskywalker', 'wedgeantilles', ...Array(4).fill('rookiepilot'))).toMatch(/125/);
    expect(rebel(cr90(), 'lukeskywalker', 'rookiepilot')).toMatch(/two unique/);
    expect(rebel(cr90(), 'dashrendar', 'landocalrissian')).toMatch(/small ship/);
    expect(objections('pursuit', 'imperial', force(raider(), 'bountyhunter'))).toMatch(/only small/);
    expect(objections('pursuit', 'imperial', force(raider(), ...Array(9).fill('academypilot')))).toMatch(/100/);
    expect(
      objections(
        'pursuit',
        'imperial',
        force(raider('singleturbolasers sensorteam', 'singleturbolasers singleturbolasers'), 'academypilot'),
      ),
    ).toMatch(/125/);
  });

  it('M13.2 enforces the area, the zones and the facing, and keeps the CR90 away', () => {
    const match = playMission('pursuit', { forces });
    expect(match.view.area).toEqual({ width: 914.4, height: 1219.2 });
    expect(refusalOf(match, 'place:coreasteroid0', pose(450, 520))).toMatch(/zone/);
    expect(refusalOf(match, `place:${RAIDER}`, pose(450, 1050, 180))).toMatch(/zone/);
    expect(refusalOf(match, 'place:imperial-2', pose(100, 1000, 180))).toMatch(/zone/);
    expect(refusalOf(match, `place:${LUKE}`, pose(100, 700, 180))).toMatch(/zone/);
    expect(refusalOf(match, `place:${LUKE}`, pose(100, 800, 170))).toMatch(/heading/);
    match.playUntil(() => match.state.phase === 'planning');
    expect(match.view.ships.filter(({ status }) => status === 'reserve').map(({ id }) => id)).toEqual([CR90]);
  });

  it("M13.3 shows the Raider's dial before anyone moves", () => {
    const match = position().fly(DIALS);
    const seen = match.game.view([0]).ships.find(({ id }) => id === RAIDER);
    expect([seen?.dial.maneuver, flownBy(match, RAIDER)]).toEqual(['2-straight', []]);
  });

  it('M13.4 slows small Rebels that face their edge', () => {
    const match = position().fly(DIALS).to('combat');
    expect([LUKE, WEDGE, FREIGHTER].flatMap((ship) => flownBy(match, ship))).toEqual([
      'white 2-straight',
      'white 4-straight',
      'white 4-straight',
    ]);
    expect(
      flownBy(
        position()
          .fly({ ...DIALS, [LUKE]: '2-turn-left' })
          .to('combat'),
        LUKE,
      ),
    ).toEqual(['white 1-turn-left']);
  });

  it('M13.5 brings the CR90 on a hit in round 2 or 3, and anyway in round 4', () => {
    const cases = [
      [1, 'hit'],
      [2, 'hit'],
      [2, 'crit'],
      [3, 'hit'],
      [3, 'blank'],
      [4, 'blank'],
    ];
    expect(cases.map(([round, die]) => arrives(round, die).status === 'in-play')).toEqual([
      false,
      true,
      false,
      true,
      false,
      true,
    ]);
  });

  it('M13.6 brings it with full energy', () => {
    expect(arrives(4, '')).toMatchObject({
      energy: 5,
      upgrades: [{ tokens: { energy: 2 } }, { tokens: { energy: 5 } }],
    });
  });

  it('M13.7 slows nobody while the CR90 is in play', () => {
    expect(
      flownBy(
        position({ [CR90]: [700, 150] })
          .fly(DIALS)
          .to('combat'),
        LUKE,
      ),
    ).toEqual(['white 4-straight']);
  });

  it('M13.8 is won by a unique small ship leaving by the Rebel edge, and by no other', () => {
    const leaving = (ship, at) =>
      position({ [ship]: at })
        .fly(DIALS)
        .to('planning');
    expect(outcomeOf(leaving(LUKE, [100, 50, 180]))).toBe('rebel: unique-ship-escapes');
    expect([
      leaving(FREIGHTER, [320, 50, 180]).ship(FREIGHTER).status,
      leaving(LUKE, [50, 900, 270]).ship(LUKE).status,
    ]).toEqual(['destroyed', 'destroyed']);
  });

  it('M13.9 is won by the Imperials once every unique pilot is gone', () => {
    expect(
      outcomeOf(
        position({ [LUKE]: [50, 900, 270] })
          .fly(DIALS)
          .to('planning'),
      ),
    ).toBe('playing');
    expect(
      outcomeOf(
        position({ [LUKE]: [50, 900, 270], [WEDGE]: { status: 'destroyed' } })
          .fly()
          .to('planning'),
      ),
    ).toBe('imperial: destroy-unique-ships');
  });
});

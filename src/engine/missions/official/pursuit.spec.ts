import { cr90, flownBy, raider, squadFor } from '../../testing/index.js';
import { objections, outcomeOf, playMission, pose, refusalOf } from '../../testing/missions.js';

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

  it('enforces both budgets, the unique pilots and small Imperial ships', () => {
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

  it('enforces the area, the zones and the facing, and keeps the CR90 away', () => {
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

  it("shows the Raider's dial before anyone moves", () => {
    const match = position().fly(DIALS);
    const seen = match.game.view([0]).ships.find(({ id }) => id === RAIDER);
    expect([seen?.dial.maneuver, flownBy(match, RAIDER)]).toEqual(['2-straight', []]);
  });

  it('slows small Rebels that face their edge', () => {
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

  it('brings the CR90 on a hit in round 2 or 3, and anyway in round 4', () => {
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

  it('brings it with full energy', () => {
    expect(arrives(4, '')).toMatchObject({
      energy: 5,
      upgrades: [{ tokens: { energy: 2 } }, { tokens: { energy: 5 } }],
    });
  });

  it('slows nobody while the CR90 is in play', () => {
    expect(
      flownBy(
        position({ [CR90]: [700, 150] })
          .fly(DIALS)
          .to('combat'),
        LUKE,
      ),
    ).toEqual(['white 4-straight']);
  });

  it('is won by a unique small ship leaving by the Rebel edge, and by no other', () => {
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

  it('is won by the Imperials once every unique pilot is gone', () => {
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

  it('slows a ship that has the edge only in an auxiliary arc', () => {
    const flown = (pilot, heading) => {
      const rebel = force(cr90(), pilot, 'wedgeantilles', 'outerrimsmuggler');
      return flownBy(
        position({ [LUKE]: [500, 800, heading] }, { forces: { ...forces, rebel } })
          .fly({ [LUKE]: '3-straight', [RAIDER]: '2-straight' })
          .to('combat'),
        LUKE,
      )[0]!.split(' ')[1];
    };
    expect([flown('wullffwarro', 100), flown('norrawexley', 0), flown('lukeskywalker', 0)]).toEqual([
      '1-straight',
      '1-straight',
      '3-straight',
    ]);
  });

  it('[Reported: Huge ships, starting energy] starts the Raider without energy', () => {
    const match = playMission('pursuit', { forces });
    match.playUntil(() => match.view.phase === 'planning');
    expect([match.ship(RAIDER).energy, match.ship(CR90).energy]).toEqual([0, 5]);
  });
});

import { playAtRandom, squadFor } from '../../testing/index.js';
import { referee } from '../../referee.js';
import { objections, playMission, pose, refusalOf } from '../../testing/missions.js';
import { startTestMatch } from '../../testing/table.js';
import { below, destroyed, trench } from '../../testing/trench-run.js';

const three = (line: string) => Array(3).fill(line);
const force = (...squads: string[][]) => ({ squads: squads.map((lines) => ({ xws: squadFor(lines) })) });
const [REDS, GOLDS, BLACKS] = [three('redsquadronpilot'), three('goldsquadronpilot'), three('blacksquadronpilot')];
const FALCON = ['hansolo chewbacca millenniumfalcon'];
const rebels = (...squads: string[][]) => objections('trench-run', 'rebel', force(...squads));
const imperials = (...squads: string[][]) => objections('trench-run', 'imperial', force(...squads));
const flying = (match, side) => match.view.ships.filter((ship) => ship.side === side && ship.status === 'in-play');
const toPlanning = (match) => (match.playUntil(() => match.view.phase === 'planning'), match);

describe('set-up and teams', () => {
  it('the board has its trench, line and port, and every ship’s level is public', () => {
    const match = trench();
    const { area, pieces, ships } = match.game.view([]);
    const [walls, line, port] = ['trench', 'halfway-line', 'exhaust-port'].map((kind) =>
      pieces.find((piece) => piece.kind === kind)!,
    );
    expect([area, walls!.outline[0], walls!.outline[2]]).toEqual([
      { width: 2438.4, height: 1219.2 },
      { x: 0, y: 711.2 },
      { x: 2438.4, y: 508 },
    ]);
    expect([line!.pose.x, port!.pose, port!.level]).toEqual([1219.2, pose(152.4, 609.6), 'trench']);
    expect(new Set(ships.map(({ level }) => level))).toEqual(new Set(['surface']));
  });

  describe.each([1, 2, 3])('with %i seats a side', (count) => {
    const seats = [...Array(count).fill('rebel'), ...Array(count).fill('imperial')];
    const start = () => startTestMatch({ mission: 'trench-run', seats, sandbox: { phase: 'planning' } });

    it('[Rule: Team play] a seat commands only its own ships, and sees its team’s dials and never the enemy’s', () => {
      const match = start();
      expect(new Set(match.pending.map(({ seat }) => seat)).size).toBe(2 * count);
      const { id, ship } = match.pending.find(({ seat }) => seat === count - 1)!;
      const send = (seat) => match.game.apply({ decision: id, option: '2-straight' }, [seat]);
      expect(() => send(count > 1 ? 0 : 1)).toThrow('is for seat');
      send(count - 1);
      const seen = seats.map(
        (_, seat) => match.game.view([seat]).ships.find((other) => other.id === ship)!.dial.maneuver,
      );
      expect(seen).toEqual(seats.map((side) => (side === 'rebel' ? '2-straight' : undefined)));
    });

    it('[Rule: Team play] a seat that concedes hands its ships on, and the team loses with its last', () => {
      const match = start();
      for (let seat = 0; seat < count - 1; seat++) match.game.concede(seat);
      expect(new Set(flying(match, 'rebel').map(({ seat }) => seat))).toEqual(new Set([count - 1]));
      expect(match.pending.filter(({ seat }) => seat === count - 1)).toHaveLength(18);
      match.game.concede(count - 1);
      expect(match.view.result).toMatchObject({ winners: ['imperial'], reason: 'concession' });
    });
  });

  it.each([
    [[REDS, REDS, REDS, REDS, REDS, GOLDS], /^$/],
    [[GOLDS, REDS, REDS, REDS, REDS], /takes 6 squads/],
    [[GOLDS, GOLDS, REDS, REDS, REDS, REDS], /only X-wings/],
    [[GOLDS, REDS.slice(1), REDS, REDS, REDS, REDS], /exactly 3/],
    [[GOLDS, three('redsquadronpilot protontorpedoes'), REDS, REDS, REDS, REDS], /81.*80/],
    [[GOLDS, ['lukeskywalker', 'biggsdarklighter', 'rookiepilot'], REDS, REDS, REDS, REDS], /only one named pilot/],
    [[GOLDS, ...Array(2).fill(['lukeskywalker', 'rookiepilot', 'rookiepilot']), REDS, REDS, REDS], /Luke Skywalker/],
  ])('the Rebel list %# is judged', (squads, verdict) => expect(rebels(...squads)).toMatch(verdict));

  it('one squadron of either kind may be swapped for the Falcon', () => {
    expect([rebels(FALCON, REDS, REDS, REDS, REDS, REDS), rebels(REDS, REDS, FALCON, REDS, REDS, GOLDS)]).toEqual([
      '',
      '',
    ]);
    expect(rebels(['hansolo millenniumfalcon'], REDS, REDS, REDS, REDS, GOLDS)).toContain('Chewbacca');
    expect(rebels(FALCON, FALCON, REDS, REDS, REDS, GOLDS)).not.toBe('');
  });

  it('Imperial designs are three Black Squadron Pilots at up to 60, and Vader’s is his three at up to 80', () => {
    const vader = (cards = '') => [`darthvader${cards}`, 'maulermithel', 'backstabber'];
    expect([imperials(BLACKS), imperials(vader(' engineupgrade'), BLACKS, BLACKS, BLACKS)]).toEqual(['', '']);
    expect(imperials(BLACKS, BLACKS, BLACKS, BLACKS)).toContain('takes 4 squads');
    expect(imperials(three('academypilot'))).toContain('only Black Squadron');
    expect(imperials(three('blacksquadronpilot engineupgrade predator'))).toMatch(/63.*60/);
    expect(imperials(BLACKS, ['darthvader', 'maulermithel', 'darkcurse'])).toContain('Backstabber');
    expect(
      imperials(BLACKS, [
        'darthvader engineupgrade homingmissiles expose',
        'maulermithel engineupgrade expose',
        'backstabber',
      ]),
    ).toMatch(/83.*80/);
  });

  it('the scenario’s two examples are accepted, at 80 and 59', () => {
    const luke = ['lukeskywalker r2d2', 'redsquadronpilot r2d6 adrenalinerush', 'rookiepilot r5k6'];
    const design = ['elusiveness hullupgrade', 'experthandling hullupgrade', 'ruthlessness engineupgrade'].map(
      (cards) => `blacksquadronpilot ${cards}`,
    );
    const { ships } = playMission('trench-run', {
      forces: { rebel: force(luke, REDS, REDS, REDS, REDS, GOLDS), imperial: force(design) },
    }).view;
    const cost = (side) =>
      ships.filter((ship) => ship.side === side && ship.squad === 0).reduce((sum, { points }) => sum + points, 0);
    expect([cost('rebel'), cost('imperial')]).toEqual([80, 59]);
  });

  it('four turrets and four guns go on their own levels, none at Range 1 of another', () => {
    const match = playMission('trench-run');
    expect(refusalOf(match, 'place:turret', pose(500, 500))).toContain('zone');
    expect(refusalOf(match.choose('place:turret', pose(500, 480)), 'place:turret', pose(630, 480))).toContain(
      'beyond Range 1',
    );
    expect(refusalOf(match, 'place:trench-gun', pose(900, 600))).toContain('zone');
    expect(refusalOf(match, 'place:trench-gun', pose(520, 518))).toContain('beyond Range 1 of turret-1');
    const emplacements = toPlanning(match).view.pieces.filter(({ side, kind }) => side && kind !== 'exhaust-port');
    expect(emplacements.map(({ kind, level }) => `${kind} ${level}`)).toEqual([
      ...Array(4).fill('turret surface'),
      ...Array(4).fill('trench-gun trench'),
    ]);
  });

  it('both teams start on the surface at their own ends', () => {
    const match = playMission('trench-run');
    expect(refusalOf(match, 'place:rebel-3', pose(90, 300))).toContain('zone');
    const ends = (side) =>
      new Set(flying(toPlanning(match), side).map(({ pose: { x }, level }) => `${level} ${x < 100} ${x > 2338}`));
    expect([ends('rebel'), ends('imperial')]).toEqual([
      new Set(['surface true false']),
      new Set(['surface false true']),
    ]);
  });
});

describe('arrivals', () => {
  it('no more Rebel squadrons fly than the option allows, and a reserve comes when a whole one is gone', () => {
    expect(
      [1, 3, 6].map((rebelSquadronsInPlay) => flying(trench({ options: { rebelSquadronsInPlay } }), 'rebel').length),
    ).toEqual([3, 9, 18]);
    expect(flying(trench({ phase: 'combat', ships: destroyed('rebel', 1, 2) }).to('planning'), 'rebel')).toHaveLength(
      1,
    );
    const match = trench({ phase: 'combat', ships: destroyed('rebel', 1, 3) });
    expect(match.options).toEqual([1, 2, 3, 4, 5].map((squad) => `squadron:${squad}`));
    expect(flying(match.choose('squadron:5').to('planning'), 'rebel').map(({ ship }) => ship)).toEqual(three('ywing'));
  });

  it('the whole Rebel fleet starts, or three squadrons in the extended run', () => {
    expect(
      ['trench-run', 'trench-run-extended'].map((id) => flying(playMission(id, { phase: 'planning' }), 'rebel').length),
    ).toEqual([18, 9]);
  });

  it('the Falcon cannot come until a squadron has been destroyed', () => {
    const forces = { rebel: force(FALCON, REDS, REDS, REDS, REDS, GOLDS) };
    expect(
      flying(trench({ forces, options: { rebelSquadronsInPlay: 6 }, phase: 'combat' }).to('planning'), 'rebel'),
    ).toHaveLength(15);
    expect(
      trench({ forces, phase: 'combat', ships: destroyed('rebel', 2, 4) })
        .use('squadron:0')
        .to('planning')
        .ship('rebel-1').status,
    ).toBe('in-play');
  });

  it('Imperial squadrons never run out, and never exceed three', () => {
    const match = trench({ phase: 'combat' }).use('squadron:0').use('squadron:0').to('planning');
    expect(
      flying(match, 'imperial')
        .map(({ id }) => id)
        .slice(3),
    ).toEqual([13, 14, 15, 16, 17, 18].map((number) => `imperial-${number}`));
    expect([match.ship('imperial-15').upgrades.length, match.fly().offers('squadron:0')]).toEqual([2, false]);
  });

  it('a design with a unique card comes only once', () => {
    const forces = { imperial: force(['blacksquadronpilot squadleader', ...BLACKS.slice(1)], BLACKS) };
    const match = playMission('trench-run', { forces, options: { rebelSquadronsInPlay: 1 } })
      .use('squadron:5')
      .choose('squadron:0');
    expect(match.options).toEqual(['squadron:1', 'pass']);
  });

  it('Vader’s squadron is refused before the first run, allowed after it, and comes once', () => {
    expect(trench({ phase: 'combat' }).offers('squadron:1')).toBe(false);
    const match = trench({ phase: 'combat', ships: { 'rebel-2': below(1500) } }).use('squadron:1');
    expect([match.options, match.to('planning').ship('imperial-4').status]).toEqual([
      ['squadron:0', 'pass'],
      'in-play',
    ]);
  });
});

describe.each(['trench-run', 'trench-run-extended'])('random play of %s', (mission) => {
  it.each([1, 2])('never stalls, with ships in and above the trench, seed %i', (seed) => {
    const ships = [1, 2, 3].flatMap((file) => [
      {
        id: `rebel-${file}`,
        pose: pose(400 + file * 120, 480 + file * 60, 270),
        level: 'trench',
        locks: ['exhaust-port'],
      },
      { id: `rebel-${file + 3}`, pose: pose(2000 + file * 90, 480 + file * 60, file === 2 ? 270 : 90) },
      {
        id: `imperial-${file}`,
        pose: pose(800 + file * 100, 480 + file * 60, 270),
        level: file === 1 ? 'surface' : 'trench',
      },
    ]);
    const pieces = [
      { kind: 'trench-gun', pose: pose(450, 518) },
      { kind: 'turret', pose: pose(2200, 800) },
    ];
    const setup = {
      mission,
      seed: `${seed}`,
      seats: ['rebel', 'rebel', 'imperial'],
      options: { maxRounds: 3, rebelSquadronsInPlay: 2 },
      sandbox: { ships, pieces },
    };
    expect(playAtRandom(referee.start(setup).game, seed)).toBeGreaterThan(20);
  });
});

import { squadFor } from '../../testing/index.js';
import { type MissionSpec, outcomeOf, piece, playMission, pose } from '../../testing/missions.js';
import { AXIS, below, destroyed, trench } from '../../testing/trench-run.js';

const [LUKE, RED, TIE, PORT] = ['rebel-1', 'rebel-2', 'imperial-1', 'exhaust-port'];
const SHOT = `port-torpedo:${PORT}`;
const combat = (ships: MissionSpec['ships'], spec: MissionSpec = {}, mission?: string) =>
  trench({ phase: 'combat', ships, ...spec }, mission);
const guns = (...xs: number[]) => xs.map((x) => piece('trench-gun', x, 518));
const lined = (state = {}, spec: MissionSpec = {}) => combat({ [RED]: below(400, { locks: [PORT], ...state }) }, spec);
const shoot = (match, roll, by = RED) => match.attack({ by, target: PORT, weapon: 'port-torpedo', roll });
const attacks = (match) => match.events('attack-declared').map(({ attacker, defender }) => `${attacker} ${defender}`);

describe('emplacements', () => {
  const turret = piece('turret', 1500, 300);

  it('after all ships, a turret may attack one Rebel on the surface at Range 1-3', () => {
    const match = combat(
      { [RED]: [1400, 300, 90], [LUKE]: [1500, 50, 90], 'rebel-3': below(1500), [TIE]: [1600, 300] },
      { pieces: [turret] },
    );
    expect(match.decision.ship).toBe(RED);
    expect([match.option(`primary:${RED}`, 'turret-1').attackDice, match.options]).toEqual([
      4,
      [`primary:${LUKE}`, `primary:${RED}`, 'pass'],
    ]);
    expect(match.attack({ by: 'turret-1', target: RED, roll: 'hit' }).to('planning').suffered(RED)).toBe(1);
  });

  it('the turret option sets its numbers', () => {
    const match = combat({ [RED]: [1300, 300] }, { pieces: [turret], options: { turret: { attack: 5, hull: 2 } } });
    expect([match.option(`primary:${RED}`, 'turret-1').attackDice, match.view.pieces[0]]).toMatchObject([
      5,
      { hull: 2, agility: 0 },
    ]);
    expect(() => trench({ options: { turret: { shields: 1 } } })).toThrow('any of attack, agility, hull');
  });

  it('a gun may hold fire; if it fires, it is two dice at friend and foe, against one more defense die', () => {
    const start = () => combat({ [RED]: below(1450), [TIE]: below(1550, {}, 90) }, { pieces: guns(1500) });
    expect(attacks(start().to('planning'))).toEqual([]);
    const match = start().use('fire:trench-gun-1').to('planning');
    expect(attacks(match)).toEqual([`trench-gun-1 ${RED}`, `trench-gun-1 ${TIE}`]);
    expect(match.events('dice-rolled').map(({ results }) => results.length)).toEqual([2, 3, 2, 4]);
  });

  it('a TIE that a gun shoots at is defending, so Elusiveness works', () => {
    expect(
      combat({ [TIE]: below(1450) }, { pieces: guns(1500) })
        .use('fire:trench-gun-1', { dice: 'hit hit' })
        .offers('card:elusiveness', TIE),
    ).toBe(true);
  });

  it('a gun chooses no target, so Biggs draws none of its fire', () => {
    const three = (line) => Array(3).fill(line);
    const squads = [
      ['biggsdarklighter', 'rookiepilot', 'rookiepilot'],
      ...Array(4).fill(three('rookiepilot')),
      three('goldsquadronpilot'),
    ];
    const forces = { rebel: { squads: squads.map((lines) => ({ xws: squadFor(lines) })) } };
    const match = combat({ 'rebel-1': below(1400), [RED]: below(1470) }, { forces, pieces: guns(1500) });
    expect(attacks(match.use('card:biggsdarklighter').use('fire:trench-gun-1').to('planning'))).toEqual([
      'trench-gun-1 rebel-1',
      `trench-gun-1 ${RED}`,
    ]);
  });

  it('covering allows one gun attack a ship at Range 1-3; every-gun allows four, at any distance', () => {
    const volley = (mission) => {
      const match = combat({ [RED]: below(1500) }, { pieces: guns(300, 1400, 1600, 2200) }, mission);
      for (const gun of [1, 2, 3, 4])
        if (
          match.playUntil(() => match.options.includes('pass') && match.decision.prompt.includes('gun')) &&
          match.options.includes(`fire:trench-gun-${gun}`)
        )
          match.choose(`fire:trench-gun-${gun}`);
      return attacks(match).length;
    };
    expect([volley('trench-run'), volley('trench-run-extended')]).toEqual([4, 1]);
  });

  it('flying into a turret rolls two dice against the ship and one against the turret', () => {
    const match = trench({ ships: { [RED]: [1420, 300, 90] }, pieces: [turret], dice: 'hit crit crit' }).fly({
      [RED]: '4-straight',
    });
    expect([match.offers('focus', RED), match.suffered(RED), match.view.pieces[0]!.hull]).toEqual([false, 2, 3]);
    expect(match.events('dice-rolled', { cause: 'obstacle' })).toHaveLength(2);
  });

  it('a turret can be locked and destroyed; it then stays as a silent obstacle', () => {
    const match = trench({ ships: { [RED]: [1320, 300, 90] }, pieces: [turret, ...guns(1450)] })
      .fly({ [RED]: '1-straight' })
      .use('target-lock:turret-1', { ship: RED });
    match.attack({ by: RED, target: 'turret-1', roll: 'hit hit hit crit' }).to('planning');
    expect([attacks(match), match.view.pieces[0]]).toMatchObject([
      [`${RED} turret-1`],
      { kind: 'asteroid', obstacle: 'asteroid' },
    ]);
  });
});

describe('Stay on Target', () => {
  const chased = () =>
    combat({ [RED]: below(1400), [TIE]: below(1600), 'rebel-3': below(900) }).attack({
      by: TIE,
      target: RED,
      roll: 'hit',
      defense: 'evade',
    });
  const tokens = (match, ...ships) => ships.map((ship) => match.ship(ship).marks['stay-on-target'] ?? 0);

  it('a Rebel in the trench that rolled no defense dice gains a token, and nobody else does', () => {
    expect(tokens(chased().to('planning'), 'rebel-3', RED, LUKE, TIE)).toEqual([1, 0, 0, 0]);
  });

  it('it may decline the roll, take the damage, and still gain the token', () => {
    const match = chased().use('decline-defense').to('planning');
    expect([match.results('defense'), match.suffered(RED), tokens(match, RED)]).toEqual(['', 1, [1]]);
  });

  it('each token spent after the roll adds a die', () => {
    const match = shoot(lined({ marks: { 'stay-on-target': 3 } }), 'hit')
      .dice('blank crit')
      .choose('stay-on-target')
      .choose('stay-on-target');
    expect([match.view.attack!.attackDice.map(({ result }) => result).slice(4), tokens(match, RED)]).toEqual([
      ['blank', 'crit'],
      [1],
    ]);
  });
});

describe('the shot', () => {
  it('each Rebel has one free torpedo, for the port alone', () => {
    const match = combat({ [RED]: below(450, { locks: [PORT] }), [TIE]: below(280, {}, 90, 560) });
    match.option(SHOT);
    expect(match.options).toEqual([`primary:${TIE}`, SHOT, 'pass']);
    const again = shoot(combat({ [LUKE]: below(470) }), '', LUKE)
      .to('planning')
      .fly({ [LUKE]: '1-straight' });
    expect(again.offers(SHOT)).toBe(false);
  });

  it('a Proton Torpedoes card may be fired by the same rules', () => {
    const xWings = (first) => ({
      xws: {
        faction: 'rebel',
        pilots: [first, {}, {}].map((upgrades) => ({ name: 'rookiepilot', ship: 'xwing', upgrades })),
      },
    });
    const yWings = { xws: { faction: 'rebel', pilots: Array(3).fill({ name: 'goldsquadronpilot', ship: 'ywing' }) } };
    const forces = {
      rebel: { squads: [xWings({ torpedo: ['protontorpedoes'] }), ...Array(4).fill(xWings({})), yWings] },
    };
    const match = combat({ 'rebel-1': below(400, { locks: [PORT] }) }, { forces }).attack({
      by: 'rebel-1',
      target: PORT,
      weapon: 'protontorpedoes',
      roll: 'hit focus focus',
    });
    expect([outcomeOf(match.choose('card:protontorpedoes')), match.ship('rebel-1')]).toMatchObject([
      'rebel: destroy-death-star',
      { locks: [], upgrades: [{ discarded: true }] },
    ]);
  });

  it('it needs the trench, the front arc, Range 2-3 and a lock on the port', () => {
    const barred = [
      { level: 'surface' },
      { at: [400, AXIS, 90] },
      { at: [280, AXIS, 270] },
      { at: [500, AXIS, 270] },
      { locks: [] },
    ];
    expect([{}, ...barred].map((state) => lined(state).offers(SHOT))).toEqual([
      true,
      false,
      false,
      false,
      false,
      false,
    ]);
    const locking = (ship) =>
      trench({ ships: { [RED]: ship } })
        .fly({ [RED]: '1-straight' })
        .offers(`target-lock:${PORT}`, RED);
    expect([locking(below(500)), locking([500, AXIS, 270])]).toEqual([true, false]);
  });

  it('Luke needs no lock, and rolls one more die', () => {
    expect(combat({ [LUKE]: below(400) }).option(SHOT).attackDice).toBe(5);
    expect(shoot(combat({ [LUKE]: below(400, { locks: [PORT] }) }), '', LUKE).options).toContain('target-lock');
  });

  it('it rolls four dice and never fewer than three, and the port none', () => {
    expect(lined().option(SHOT)).toMatchObject({ attackDice: 4, defenseDice: 0 });
    const damage = Array(2).fill({ faceUp: true, card: 'weapons-failure' });
    expect(shoot(lined({ damage }), '').events('dice-rolled')).toMatchObject([
      { pool: 'attack', results: ['blank', 'blank', 'blank'] },
    ]);
  });

  it('a hit, a crit and a focus win at once; lacking any one, the torpedo is gone', () => {
    const after = (roll) => shoot(lined(), roll).finishAttack();
    expect(['hit crit focus', 'hit crit hit', 'crit focus', 'hit focus'].map((roll) => outcomeOf(after(roll)))).toEqual(
      ['rebel: destroy-death-star', 'playing', 'playing', 'playing'],
    );
    expect([after('hit crit focus').view.phase, after('hit').ship(RED).marks['port-torpedo-fired']]).toEqual([
      'combat',
      1,
    ]);
  });

  it('nothing is modified unasked, and the torpedo’s change works only under modified', () => {
    const fired = (portDice) => shoot(lined({ tokens: { focus: 1 } }, { options: { portDice } }), 'hit focus focus');
    expect(outcomeOf(fired('modified').finishAttack())).toBe('playing');
    expect(outcomeOf(fired('modified').choose('port-torpedo').finishAttack())).toBe('rebel: destroy-death-star');
    expect([fired('unmodified').offers('port-torpedo'), outcomeOf(fired('unmodified').finishAttack())]).toEqual([
      false,
      'playing',
    ]);
  });

  it('the last Rebel wins it though already destroyed, by simultaneous fire', () => {
    const ships = {
      ...destroyed('rebel', 1, 18),
      [RED]: below(400, { locks: [PORT], hull: 1, shields: 0 }),
      [TIE]: below(550),
    };
    const match = combat(ships, { initiative: 'imperial' }).attack({ by: TIE, target: RED, roll: 'hit' });
    expect(outcomeOf(shoot(match, 'hit crit focus').finishAttack())).toBe('rebel: destroy-death-star');
  });
});

describe('winning', () => {
  const lastRoundOf = (match) => match.view.objectives.find(({ id }) => id === 'hold-out').needed;

  it('the Imperials win when the last Rebel ship, reserves included, is destroyed', () => {
    const after = (last) =>
      outcomeOf(
        trench({ ships: { ...destroyed('rebel', 1, last), [RED]: [50, 300, 270] } })
          .fly({ [RED]: '1-straight' })
          .to('combat'),
      );
    expect([after(17), after(18)]).toEqual(['playing', 'imperial: destroy-rebel-ships']);
  });

  it('from the start, the Imperials win at the end of round 10', () => {
    expect([9, 10].map((round) => outcomeOf(combat({}, { round }).to('planning')))).toEqual([
      'playing',
      'imperial: hold-out',
    ]);
  });

  it('from a first run in round 7 the last round is 17, and with no run 22; the rounds left are public', () => {
    const run = combat({ [RED]: below(1500) }, { round: 7 }, 'trench-run-extended').to('planning');
    expect([lastRoundOf(run), run.game.view([]).objectives.at(-1)]).toMatchObject([17, { done: 7, needed: 17 }]);
    expect(lastRoundOf(combat({ [RED]: below(1500, {}, 90) }, { round: 7 }, 'trench-run-extended'))).toBe(22);
    expect([21, 22].map((round) => outcomeOf(combat({}, { round }, 'trench-run-extended').to('planning')))).toEqual([
      'playing',
      'imperial: hold-out',
    ]);
  });
});

describe('whole games of trench-run-extended, with its defaults and presets', () => {
  /** Plays from set-up with every die a blank. `dial` picks a ship's maneuver, and rebel-2 takes `wanted` options unless it is outbound. */
  function script(dial: (ship: any, round: number) => string | undefined, wanted: Record<string, unknown> = {}) {
    const { game, state } = playMission('trench-run-extended');
    while (!state.result) {
      const { id, kind, ship, options, default: fallback } = game.decisions([0, 1])[0]!;
      const isOutbound = state.phase !== 'setup' && state.ships.find((other) => other.id === RED)!.pose.heading === 90;
      const taken = options.find((option) => option.id in wanted && (option.ship ?? ship) === RED && !isOutbound)?.id;
      const passing = state.phase !== 'setup' && options.some((option) => option.id === 'pass');
      const chosen =
        kind === 'dial'
          ? dial(
              state.ships.find((other) => other.id === ship),
              state.round,
            )
          : undefined;
      state.chance.nextDice = taken === SHOT ? ['hit', 'crit', 'focus', 'blank'] : Array(40).fill('blank');
      game.apply(
        { decision: id, option: taken ?? chosen ?? (passing ? 'pass' : fallback), input: taken && wanted[taken] },
        [0, 1],
      );
    }
    return state;
  }
  const leaving = ({ pose: { heading } }) => (heading === 90 || heading === 270 ? '3-turn-left' : '4-straight');

  it('a Red Squadron Pilot destroys the Death Star', () => {
    const run = (ship, round) => {
      if (ship.id !== RED) return leaving(ship);
      if (ship.pose.heading === 90) return round < 6 ? '4-straight' : '4-koiogran';
      return ship.tokens.stress ? '2-straight' : ship.pose.x > 600 ? '4-straight' : '1-straight';
    };
    const state = script(run, {
      [`place:${RED}`]: pose(77, AXIS + 45, 90),
      dive: undefined,
      [`target-lock:${PORT}`]: undefined,
      [SHOT]: undefined,
    });
    expect(state.result).toMatchObject({ winners: ['rebel'], objective: 'destroy-death-star' });
    expect(state.ships.filter(({ marks }) => marks?.called)).toEqual([]);
  });

  it('the Imperials outlast the clock', () => {
    const state = script((ship) => (ship.side === 'imperial' ? leaving(ship) : undefined));
    expect([state.round, state.result!.objective]).toEqual([22, 'hold-out']);
  });

  it('the Imperials see every Rebel ship destroyed', () => {
    expect(
      script((ship) => (ship.side === 'rebel' ? (ship.pose.heading === 270 ? '4-straight' : '2-turn-left') : undefined))
        .result!.objective,
    ).toBe('destroy-rebel-ships');
  });
});

import { withDamage } from '../../testing/cards/damage.js';
import { damagedBy, FOCUSED, LOCKED, TWO_TIES } from '../../testing/cards/states.js';
import {
  asteroidAt,
  attackWith,
  cardsUsed,
  flyWith,
  ON_THE_TAIL,
  rollSizes,
  table,
  tableWith,
} from '../../testing/index.js';

describe('the Combat phase', () => {
  it('[Rule: Combat phase] goes from the highest skill down, the initiative side first, and gives each ship one turn', () => {
    const match = table({
      red: ['rookiepilot', 'wedgeantilles'],
      blue: ['tempestsquadronpilot', 'howlrunner'],
      initiative: 'blue',
    });
    const turns: unknown[] = [];
    match.playUntil(() => {
      if (match.decision.kind === 'attack' && match.state.round === 1) turns.push(match.decision.ship);
      return false;
    });
    expect([turns, match.events('attack-declared')]).toEqual([['red-2', 'blue-2', 'blue-1', 'red-1'], []]);
  });

  it('[Rule: Combat phase] lets a player order ships of equal skill', () => {
    expect(table({ red: ['rookiepilot', 'rookiepilot'] }).choose('red-2').decision).toMatchObject({
      kind: 'attack',
      ship: 'red-2',
    });
  });
});

describe('the steps of an attack', () => {
  it('[Rule: Attacker] [Rule: Defender] [Rule: Target] make the declared target the defender', () => {
    expect(attackWith('rookiepilot', { state: FOCUSED, blue: TWO_TIES, target: 'blue-2' }).view.attack).toMatchObject({
      attacker: 'red-1',
      defender: 'blue-2',
    });
  });

  it('[Rule: Attack] [Clarification: Timing chart for performing an attack] come in the chart’s order, whoever has initiative', () => {
    for (const initiative of ['red', 'blue']) {
      const match = attackWith('norrawexley juke r3a2 tactician', {
        initiative,
        state: { ...LOCKED, tokens: { evade: 1 } },
        blue: ['omicrongrouppilot rebelcaptive sensorjammer flightinstructor'],
        roll: 'hit hit',
        defense: 'evade',
      });
      for (const card of ['r3a2', 'sensorjammer', 'norrawexley', 'juke', 'flightinstructor']) match.use(`card:${card}`);
      expect(cardsUsed(match.finishAttack())).toEqual([
        'rebelcaptive',
        'r3a2',
        'sensorjammer',
        'norrawexley',
        'juke',
        'flightinstructor',
        'tactician',
      ]);
    }
  });

  it('[Clarification: Timing chart for performing an attack] offer a declined extra attack again after the other side’s', () => {
    const match = attackWith('hansolo gunner', { blue: ['dengar'] })
      .use('card:dengar')
      .attack({ by: 'blue-1' })
      .finishAttack();
    expect(match.options).toEqual(['card:gunner', 'pass']);
    expect(match.choose('pass').offers('card:gunner')).toBe(false);
  });

  it('[Rule: Attack] [Reported: Defense roll] roll both sides’ dice unasked', () => {
    const match = table().attack();
    expect([rollSizes(match, 'attack'), rollSizes(match, 'defense')]).toEqual([[3], [3]]);
  });

  it.each([
    ['hit', '', true],
    ['crit', 'focus', true],
    ['focus', '', false],
    ['hit crit', 'evade evade', false],
  ])('[Rule: Hit] [Rule: Dice results] %s against "%s" is a hit: %s', (roll, defense, hit) => {
    expect(table().attack({ roll, defense }).events('results-compared')).toMatchObject([{ hit }]);
  });

  it('[Rule: Dice results] give a roll outside an attack no effect of its own', () => {
    const match = withDamage('console-fire', { dice: 'crit' });
    expect([match.events('dice-rolled')[0]?.results, match.suffered('red-1')]).toEqual([['crit'], 0]);
  });
});

describe('weapons and range', () => {
  it('[Rule: Agility] stops at 0, and bonus dice come on top', () => {
    const dice = (spec) =>
      tableWith('wedgeantilles', { blue: ['patrolleader'], ...spec }).option('primary:blue-1').defenseDice;
    expect([dice({}), dice({ range: 3 }), dice({ range: 3, pieces: [asteroidAt(450, 430)] })]).toEqual([0, 1, 2]);
  });

  it('[Rule: Primary weapon] stops at 0, and the Range 1 die comes on top', () => {
    const state = damagedBy('weapon-malfunction', 'weapon-malfunction');
    expect(
      [2, 1].map(
        (range) => tableWith('rebeloperative', { deck: 'core', state, range }).option('primary:blue-1').attackDice,
      ),
    ).toEqual([0, 1]);
  });

  it.each([['bountyhunter heavylasercannon'], ['wildspacefringer heavylasercannon']])(
    '[Rule: Firing arc] [Rule: Auxiliary firing arc] [Rule: Turret primary weapon] %s fires only its primary weapon astern',
    (cards) => {
      expect(tableWith(cards, { blue: ON_THE_TAIL }).options).toEqual(['primary:blue-1', 'pass']);
    },
  );

  it('[Rule: Range] [Clarification: At vs. Within] a base that lies across two bands is at the nearer', () => {
    expect(
      [535, 545].map((y) => table({ blue: [['academypilot', { at: [450, y] }]] }).option('primary:blue-1').range),
    ).toEqual([2, 3]);
  });

  it('[Rule: Range] a ship is at Range 1 of itself', () => {
    expect(tableWith('ahsokatano', { state: FOCUSED }).options).toContain('card:ahsokatano:red-1');
  });

  it('[Rule: Obstructed] a ship in the way does not obstruct', () => {
    expect(
      tableWith('rookiepilot', { range: 3, wingmen: [['outerrimsmuggler', { at: [450, 440] }]] }).option(
        'primary:blue-1',
        'red-1',
      ).obstructed,
    ).toBe(false);
  });

  it('[Rule: Secondary weapons] a focus header needs the token, and does not spend it', () => {
    expect(tableWith('prototypepilot protonrockets', { range: 1 }).offers('protonrockets:blue-1')).toBe(false);
    expect(
      attackWith('prototypepilot protonrockets', { range: 1, state: FOCUSED, weapon: 'protonrockets' }).red.tokens,
    ).toEqual({ focus: 1 });
  });

  it('[Rule: Target lock] a lock serves only its holder, against the ship that it is on', () => {
    const turn = (by: string, target: string) =>
      tableWith('rookiepilot', { state: LOCKED, wingmen: ['wedgeantilles'], blue: TWO_TIES })
        .attack({ by, target })
        .options.includes('target-lock');
    expect([turn('red-1', 'blue-1'), turn('red-1', 'blue-2'), turn('red-2', 'blue-1')]).toEqual([true, false, false]);
  });
});

describe('dice and tokens', () => {
  it('[Rule: Modifying dice] no die is rerolled twice, but it can still be changed', () => {
    const match = attackWith('redsquadronveteran predator', { state: { ...LOCKED, ...FOCUSED } }).use('card:predator', {
      input: [0],
      dice: 'focus',
    });
    expect(match.option('target-lock').input).toMatchObject({ allowed: [1, 2] });
    expect(match.choose('focus').results('attack')).toBe('hit blank blank');
  });

  it('[Rule: Modifying dice] [Rule: Cancel] an added result can be changed and canceled like any other', () => {
    const match = attackWith('norrawexley', { state: { ...LOCKED, ...FOCUSED }, defense: 'evade' })
      .use('card:norrawexley')
      .use('focus');
    expect([match.results('attack'), match.suffered('blue-1')]).toEqual(['blank blank hit', 0]);
  });

  it('[Clarification: Spending tokens] [Rule: Spend] [Rule: Focus] every token can be spent to no effect', () => {
    const match = attackWith('rookiepilot', {
      state: { ...LOCKED, ...FOCUSED },
      blue: [['academypilot', { tokens: { focus: 1, evade: 1 } }]],
    });
    match.choose('target-lock', []).choose('focus').choose('focus').choose('evade');
    expect([match.red.locks, match.red.tokens, match.blue.tokens]).toEqual([[], {}, {}]);
  });

  it.each(['focus', 'evade'] as const)(
    '[Rule: Focus] [Rule: Evade] a ship with a %s token can take that action, and loses both in the End phase',
    (token) => {
      const match = flyWith('academypilot', '2-straight', {
        state: { tokens: { [token]: 1 } },
        blue: ['wedgeantilles'],
      }).use(token, { ship: 'red-1' });
      expect([match.red.tokens, match.to('planning').red.tokens]).toEqual([{ [token]: 2 }, {}]);
    },
  );

  it('[Later: Bullseye firing arc] takes in a base that is partly inside, and bars focus tokens but not cards', () => {
    const match = attackWith('cartelbrute', {
      blue: [['lukeskywalker', { at: [474, 490], ...FOCUSED }]],
      defense: 'focus',
    });
    expect(match.options).toEqual(['card:lukeskywalker', 'pass']);
  });
});

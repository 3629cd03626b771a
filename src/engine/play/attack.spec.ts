import { attackOdds } from '../odds/index.js';
import { referee } from '../referee.js';
import { squadFor, table, type TableSpec } from '../testing/index.js';

const rock = (x: number, y: number) => ({ kind: 'asteroid', shape: 'coreasteroid3', pose: { x, y, heading: 0 } });
const canFire = (pilot: string, at: [number, number]) =>
  table({ red: [pilot], blue: [['academypilot', { at }]] }).offers('primary:blue-1');

describe('declaring a target', () => {
  it.each([
    [1, 4, 3],
    [2, 3, 3],
    [3, 3, 4],
  ])(
    '[Rule: Range combat bonus] [Rule: Primary weapon] at Range %i it is %i dice against %i',
    (range, attackDice, defenseDice) => {
      expect(table({ range }).option('primary:blue-1')).toMatchObject({
        range,
        attackDice,
        defenseDice,
        obstructed: false,
      });
    },
  );

  it('[Rule: Range combat bonus] [Rule: Secondary weapons] gives a secondary weapon no range bonus', () => {
    const match = table({ red: [['rookiepilot protontorpedoes', { locks: ['blue-1'] }]], range: 3 });
    expect(match.option('protontorpedoes:blue-1')).toMatchObject({ attackDice: 4, defenseDice: 3 });
  });

  it('[Rule: Friendly] [Rule: Enemy] [Rule: Attack] reaches no farther than Range 3, and never a friend', () => {
    expect(
      table({ range: 4, red: ['rookiepilot', ['rookiepilot', { at: [450, 400] }]] }).offers('primary:red-2', 'red-1'),
    ).toBe(false);
    expect(table({ range: 4 }).offers('primary:blue-1')).toBe(false);
  });

  it.each([
    ['rookiepilot', false, false],
    ['outerrimsmuggler', true, true],
    ['bountyhunter', false, true],
    ['kashyyykdefender', true, false],
    ['lothalrebel', false, false],
  ])(
    '[Rule: Firing arc] [Rule: Auxiliary firing arc] [Rule: Turret primary weapon] %s can fire abeam: %s, and astern: %s',
    (pilot, abeam, astern) => {
      expect([canFire(pilot, [650, 310]), canFire(pilot, [450, 100])]).toEqual([abeam, astern]);
    },
  );

  it('lets the VCX-100 fire torpedoes astern', () => {
    const match = table({
      red: [['lothalrebel protontorpedoes', { locks: ['blue-1'] }]],
      blue: [['academypilot', { at: [450, 60] }]],
    });
    expect(match.options).toEqual(['protontorpedoes:blue-1', 'pass']);
  });

  it('[Rule: Range] measures an arc-bound attack inside the arc, and a turret’s between the nearest points', () => {
    const range = (pilot) =>
      table({ red: [[pilot, { at: [450, 300] }]], blue: [['omicrongrouppilot', { at: [590, 385] }]] }).option(
        'primary:blue-1',
      ).range;
    expect([range('rookiepilot'), range('wardensquadronpilot')]).toEqual([2, 1]);
  });

  it('[Rule: Obstructed] adds one defense die however many obstacles are in the way', () => {
    expect(table({ pieces: [rock(450, 360), rock(450, 430)] }).option('primary:blue-1')).toMatchObject({
      obstructed: true,
      defenseDice: 4,
    });
  });

  it('[Rule: Obstructed] takes a clear line where several are equally short', () => {
    expect(table({ pieces: [rock(485, 400)] }).option('primary:blue-1').obstructed).toBe(false);
  });

  it('offers the best free attack by default', () => {
    const match = table({ blue: ['academypilot', ['academypilot', { at: [480, 400] }]] });
    expect(match.decision.default).toBe('primary:blue-2');
  });
});

describe('modifying dice', () => {
  const armed: TableSpec = {
    red: [['rookiepilot', { tokens: { focus: 2 }, locks: ['blue-1'] }]],
    blue: [['academypilot', { tokens: { focus: 1, evade: 2 } }]],
  };

  it('spends nothing unasked', () => {
    const match = table(armed).attack({ roll: 'focus focus hit', defense: 'focus' }).finishAttack();
    expect(match.events('token-removed')).toEqual([]);
    expect(match.blue.hull).toBe(2);
  });

  it('[Rule: Focus] [Clarification: Spending tokens] turns all focus results with one token, once in an attack', () => {
    const match = table(armed).attack({ roll: 'focus focus blank' }).choose('focus');
    expect([match.results('attack'), match.options]).toEqual(['hit hit blank', ['target-lock', 'pass']]);
  });

  it('[Clarification: Rolling dice] [Rule: Modifying dice] rerolls by default what would not help, and any dice on request', () => {
    const match = table(armed).attack({ roll: 'focus blank hit' });
    expect(match.option('target-lock').input).toMatchObject({ allowed: [0, 1, 2], min: 0, max: 3, default: [1] });
    expect(() => match.choose('target-lock', [3])).toThrow('Die 3');
    expect(match.dice('crit hit').choose('target-lock', [2, 0]).results('attack')).toBe('crit blank hit');
    expect(match.red.locks).toEqual([]);
  });

  it('[Rule: Evade] [Clarification: Spending tokens] adds one evade for a token, once in an attack', () => {
    const match = table(armed).attack({ roll: 'hit hit hit', defense: 'focus' }).choose('pass').choose('evade');
    expect(match.options).toEqual(['focus', 'pass']);
    expect(match.choose('focus').blue).toMatchObject({ hull: 2, tokens: { evade: 1 } });
  });

  it('[Later: Bullseye firing arc] bars the defender’s tokens in a bullseye arc', () => {
    const defend = (x) =>
      table({ red: ['cartelbrute'], blue: [['academypilot', { at: [x, 490], tokens: { evade: 1 } }]] })
        .attack()
        .offers('evade');
    expect([defend(450), defend(500)]).toEqual([false, true]);
  });
});

describe('damage', () => {
  it('[Rule: Attack] [Rule: Cancel] cancels hits before crits', () => {
    const match = table({ damageCards: ['damaged-engine'] }).attack({ roll: 'hit crit hit', defense: 'evade evade' });
    expect(match.blue.damage).toEqual([{ faceUp: true, card: 'damaged-engine' }]);
  });

  it('[Rule: Damage] [Rule: Shields] [Rule: Critical damage] lets shields take the hits first, so that the crit gets through', () => {
    const match = table({ blue: ['rookiepilot'], damageCards: ['damaged-engine'] }).attack({ roll: 'crit hit hit' });
    expect(match.blue).toMatchObject({ shields: 0, hull: 2, damage: [{ faceUp: true }] });
  });

  it('[Rule: Damage] [Rule: Destroying ships] deals excess cards, and discards them all with the ship', () => {
    const match = table({
      range: 1,
      blue: ['academypilot', ['academypilot', { locks: ['red-1'] }]],
      red: [['rookiepilot', { locks: ['blue-1'] }]],
    });
    match.attack({ roll: 'hit hit hit hit' }).finishAttack();
    expect([match.blue.status, match.red.locks, match.view.decks[1]!.discards.length]).toEqual(['destroyed', [], 4]);
  });

  it('[Rule: Damage] rebuilds an empty deck from its discards', () => {
    const match = table({ blue: ['patrolleader'] });
    const side = match.state.sides[1]!;
    side.discards = side.drawPile.splice(0);
    match.state.ships[1]!.shields = 0;
    expect(match.attack({ roll: 'hit hit' }).view.decks[1]).toMatchObject({ cardsLeft: 31, discards: [] });
  });

  it('lowers agility by one for each tractor beam token in Combat only', () => {
    const blue: any = [['academypilot', { tokens: { 'tractor-beam': 2 } }]];
    expect([table({ blue }).blue.agility, table({ blue, phase: 'planning' }).blue.agility]).toEqual([1, 3]);
  });
});

describe('simultaneous fire', () => {
  const kill = (pilot) => table({ blue: [[pilot, { hull: 1, shields: 0 }]] }).attack({ roll: 'hit' });

  it('[Rule: Simultaneous attack rule] lets a destroyed ship of the same skill attack before it goes', () => {
    const match = kill('tempestsquadronpilot');
    expect(match.blue).toMatchObject({ status: 'in-play', hull: 0 });
    expect(match.attack({ by: 'blue-1', roll: 'hit' }).blue.status).toBe('destroyed');
    expect(match.red.shields).toBe(1);
  });

  it('[Rule: Simultaneous attack rule] removes one of lower skill at once', () => {
    expect(kill('academypilot').blue.status).toBe('destroyed');
  });
});

describe('the odds on an attack option', () => {
  it('agree with what 3,000 seeded attacks do', () => {
    const forces = {
      red: { squads: [{ xws: squadFor(['rookiepilot']) }] },
      blue: { squads: [{ xws: squadFor(['academypilot']) }] },
    };
    const ships = [
      { id: 'red-1', pose: { x: 450, y: 300, heading: 0 }, tokens: { focus: 1 }, locks: ['blue-1'] },
      { id: 'blue-1', pose: { x: 450, y: 400, heading: 0 }, tokens: { focus: 1, evade: 1 } },
    ];
    const { game: start } = referee.start({
      mission: 'dogfight',
      seed: '',
      seats: ['red', 'blue'],
      forces,
      sandbox: { phase: 'combat', initiative: 'red', ships },
    });
    const exact = attackOdds({ dice: 4, focus: true, targetLock: true }, { dice: 3, focus: true, evade: true });
    const { odds } = start.decisions([0])[0]!.options[0]!;
    expect(odds).toEqual({
      expectedDamage: expect.closeTo(exact.expectedDamage, 3),
      hitChance: expect.closeTo(exact.hitChance, 3),
      countsCardEffects: true,
      ignores: [],
    });

    const attacks = 3000;
    const seen = exact.distribution.map(() => 0);
    for (let seed = 0; seed < attacks; seed++) {
      const game = start.fork(`odds ${seed}`);
      let compared;
      while (!compared) {
        const { id, options } = game.decisions([0, 1])[0]!;
        compared = game
          .apply({ decision: id, option: options[0]!.id }, [0, 1])
          .events.find(({ type }) => type === 'results-compared');
      }
      seen[compared.hits + compared.crits]!++;
    }
    exact.distribution.forEach((chance, damage) => {
      expect(Math.abs(seen[damage]! / attacks - chance)).toBeLessThanOrEqual(
        4 * Math.sqrt((chance * (1 - chance)) / attacks),
      );
    });
  });
});

import { attackWith, tableWith } from '../testing/combat.js';
import { flyWith, shuttleAt } from '../testing/flight.js';
import { table, type TestMatch } from '../testing/index.js';

const STRESSED = { tokens: { stress: 1 } };
const bomb = (kind: string, x: number, y: number, side = 'red') => ({ kind, side, pose: { x, y, heading: 0 } });
const isAskedForOrder = (match: TestMatch) =>
  match.playUntil(() => /(resolves|detonates|is affected) next/.test(match.decision.prompt));
const detonated = (match: TestMatch) => match.events('bomb-detonated').map(({ kind }) => kind);

describe('abilities that share a moment', () => {
  const unkar = () =>
    flyWith('unkarplutt', '2-straight', {
      state: { at: [450, 380] },
      blue: [['academypilot', { at: [450, 600] }]],
      dials: { 'blue-1': '2-straight' },
      pieces: [bomb('seismic-charge', 630, 480)],
    });

  it('[Rule: Card abilities] a player puts a mandatory ability before or after their own bomb', () => {
    const hullAfter = (first: string) => unkar().use(first).use('barrel-roll:left').to('planning').blue.hull;
    expect(['card:unkarplutt', 'detonate:1'].map(hullAfter)).toEqual([2, 3]);
  });

  it('[Rule: Card abilities] mandatory abilities cannot be declined while they are put in order', () => {
    const match = unkar();
    expect([isAskedForOrder(match), match.options]).toEqual([true, ['detonate:1', 'card:unkarplutt']]);
  });

  it('asks for no order among abilities that cannot affect each other', () => {
    const burning = { damage: [{ faceUp: true, card: 'console-fire' }] };
    const fires = tableWith('rookiepilot', { state: burning, wingmen: [['rookiepilot', burning]] });
    const stresses = attackWith('bluesquadronpilot bwinge2 tactician flechettetorpedoes', {
      weapon: 'flechettetorpedoes',
      state: { locks: ['blue-1'] },
    });
    expect([isAskedForOrder(fires), fires.events('dice-rolled').length]).toEqual([false, 2]);
    expect([isAskedForOrder(stresses), stresses.gained('blue-1', 'stress')]).toEqual([false, 2]);
  });

  it('asks when one could destroy the ship that has the other', () => {
    const match = tableWith('wedgeantilles wingman', {
      state: { shields: 0, hull: 1, damage: [{ faceUp: true, card: 'console-fire' }] },
      wingmen: [['rookiepilot', STRESSED]],
      dice: 'hit',
    });
    expect(match.options).toEqual(['card:wingman:red-2', 'card:console-fire']);
  });

  it('[Rule: Card abilities] the side with initiative goes first, and gets no second chance', () => {
    const stressAfter = (initiative: string) =>
      table({
        red: ['epsilonleader'],
        blue: [['chopper', { touching: ['red-1'], at: [450, 366] }]],
        initiative,
      }).to('planning').red.tokens.stress;
    expect(['red', 'blue'].map(stressAfter)).toEqual([1, undefined]);
  });

  it('[Rule: Card abilities] each copy of a card answers, once and unasked', () => {
    const damage = [1, 2].map(() => ({ faceUp: true, card: 'console-fire' }));
    expect(tableWith('goldsquadronpilot', { state: { damage }, dice: 'hit hit hit' }).suffered('red-1')).toBe(2);
  });

  it('[Rule: Card abilities] [Rule: Card interpretations] "you" is the ship with the card, and none of its friends', () => {
    const match = flyWith('rookiepilot', '1-straight', { state: { shields: 0 }, wingmen: ['rookiepilot r2d2'] });
    expect([match.offers('card:r2d2'), match.red.shields]).toEqual([false, 0]);
  });

  it('[Rule: Card abilities] a destroyed ship’s abilities end, but not an effect that runs to a set time', () => {
    const match = table({
      red: [['roarkgarnet', { shields: 0, hull: 1 }], 'rookiepilot'],
      blue: ['darthvader', 'academypilot'],
    });
    match.attack({ by: 'blue-1', roll: 'hit' }).option('primary:red-2', 'blue-2');
    expect([match.red.status, match.ship('red-2').skill]).toEqual(['destroyed', 12]);
    expect(match.to('planning').fly().to('combat').ship('red-2').skill).toBe(2);
  });

  it('a damage card that is dealt in answer to a maneuver does not answer that maneuver', () => {
    const match = flyWith('goldsquadronpilot', '3-straight', {
      state: { shields: 0 },
      blue: [['blacksquadronpilot snapshot', { at: [450, 540] }]],
      damageCards: ['loose-stabilizer'],
      initiative: 'blue',
    });
    match.use('card:snapshot', { dice: 'crit' }).to('combat');
    expect([match.red.damage, match.gained('red-1', 'stress')]).toMatchObject([[{ card: 'loose-stabilizer' }], 0]);
  });
});

describe('bombs that go off together', () => {
  const between = (...pieces) => flyWith('rookiepilot', '1-straight', { pieces });

  it('[Clarification: Resolving simultaneous effects] their owner orders two kinds that catch one ship', () => {
    const match = between(bomb('seismic-charge', 520, 380), bomb('proton-bomb', 380, 380)).use('proton-bomb-1');
    expect(detonated(match)).toEqual(['proton-bomb', 'seismic-charge']);
  });

  it('need no order when they are alike, or catch different ships', () => {
    const matches = [
      between(bomb('seismic-charge', 520, 380), bomb('seismic-charge', 380, 380)),
      between(bomb('seismic-charge', 520, 380), bomb('proton-bomb', 100, 100)),
    ];
    expect(matches.map((match) => [isAskedForOrder(match), detonated(match).length])).toEqual([
      [false, 2],
      [false, 2],
    ]);
  });

  it('go side by side in initiative order', () => {
    const match = between(bomb('seismic-charge', 520, 380, 'blue'), bomb('proton-bomb', 380, 380));
    expect([isAskedForOrder(match), detonated(match)]).toEqual([false, ['proton-bomb', 'seismic-charge']]);
  });

  it('[Clarification: Resolving simultaneous effects] their owner orders unlike mines that one move sets off', () => {
    const pieces = [bomb('cluster-mine', 450, 350, 'blue'), bomb('proximity-mine', 450, 440, 'blue')];
    const match = flyWith('rookiepilot', '3-straight', { pieces });
    match.option('proximity-mine-1');
    expect(match.decision.seat).toBe(1);
    expect(detonated(match.choose('proximity-mine-1'))).toEqual(['proximity-mine', 'cluster-mine']);
  });
});

describe('one effect on several ships', () => {
  const blast = (cards: string) =>
    flyWith('rookiepilot', '1-straight', {
      wingmen: [cards],
      dials: { 'red-2': '1-straight' },
      blue: shuttleAt(100, 800),
      pieces: [bomb('seismic-charge', 495, 440, 'blue')],
    });

  it('[Reported: A bomb that hits several ships] the owner picks a ship, whose abilities resolve before the next', () => {
    const match = blast('redace');
    expect([isAskedForOrder(match), match.decision.seat]).toEqual([true, 1]);
    expect(match.choose('red-2').story).toMatch(/Red Ace[^]*evade[^]*Rookie Pilot 1 (suffers|loses)/);
    expect(match.events('damage-suffered').map(({ ship }) => ship)).toEqual(['red-2', 'red-1']);
  });

  it('[Clarification: Resolving simultaneous effects] Chopper’s player picks who is stressed first, and so whom Captain Yorr can spare', () => {
    const blue: any = [
      ['academypilot', { at: [420, 346], touching: ['red-1'] }],
      ['academypilot', { at: [480, 346], touching: ['red-1'] }],
      ['captainyorr', { at: [450, 480], tokens: { stress: 2 } }],
    ];
    const match = table({ red: ['chopper'], blue })
      .use('blue-2')
      .use('card:captainyorr');
    expect(['blue-1', 'blue-2'].map((ship) => match.gained(ship, 'stress'))).toEqual([1, 0]);
  });

  it('needs no order when no card could answer it', () => {
    const match = blast('rookiepilot');
    expect([isAskedForOrder(match), match.events('damage-suffered').length]).toEqual([false, 2]);
  });

  it('[Clarification: Resolving simultaneous effects] the attacker orders the splash of Assault Missiles', () => {
    const match = attackWith('tempestsquadronpilot assaultmissiles', {
      weapon: 'assaultmissiles',
      roll: 'hit',
      state: { locks: ['blue-1'] },
      blue: ['rookiepilot', 'rookiepilot', 'redace'],
    }).use('blue-3');
    expect(match.events('damage-suffered').map(({ ship }) => ship)).toEqual(['blue-1', 'blue-3', 'blue-2']);
  });
});

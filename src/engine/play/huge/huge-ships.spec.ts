import { damageDeck } from '../../catalog/index.js';
import {
  asteroidAt,
  choicesFor,
  cr90,
  epic,
  flyHuge,
  GOZANTI,
  GR75,
  PARKED,
  raider,
  strafe,
  tieAt,
  xWingAt,
} from '../../testing/index.js';
import { playMission } from '../../testing/missions.js';

const FAR = [tieAt(1500, 200)];

describe('energy', () => {
  it('[Reported: Huge ships, starting energy] starts full on the ship and its weapons, and empty on other cards', () => {
    const { red } = epic(cr90('quadlasercannons ionizationreactor'));
    expect(red).toMatchObject({ ship: 'cr90corvette', energy: 5, hull: 16, shields: 8, points: 100 });
    expect(red.upgrades.map(({ tokens }) => tokens?.energy)).toEqual([undefined, 2]);
  });
  it('[Later: Ion tokens] [Reported: Huge ships, energy steps] comes from the maneuver, less ion tokens, and stops at the limit', () => {
    const after = (state) => flyHuge(GR75, '1-straight', { state }).to('combat').red;
    expect(after({ energy: 0 }).energy).toBe(3);
    expect(after({ energy: 3 }).energy).toBe(4);
    const ionized = after({ energy: 0, tokens: { ion: 2 } });
    expect([ionized.energy, ionized.tokens]).toEqual([1, {}]);
  });
  it('is shown on the dial', () => {
    expect(epic(GR75, { phase: 'planning' }).option('1-straight').energy).toBe(3);
  });
  it('[Reported: Huge ships, energy steps] is allocated to cards, up to their limit', () => {
    const match = flyHuge(cr90('quadlasercannons'), '2-straight', {
      state: { upgrades: [{ xws: 'quadlasercannons', tokens: {} }] },
    });
    expect(match.option('allocate:quadlasercannons').input).toMatchObject({ max: 2 });
    expect(match.use('allocate:quadlasercannons').red).toMatchObject({
      energy: 3,
      upgrades: [{ tokens: { energy: 2 } }],
    });
  });
});

describe('activation', () => {
  it('[Reported: Huge ships, activation] comes after every smaller ship', () => {
    const match = flyHuge(GR75, '1-straight', { blue: [['darthvader', { at: [900, 200] }]] }).to('combat');
    expect(match.events('ship-moved').map(({ ship }) => ship)).toEqual(['blue-1', 'red-1']);
  });
  it('[Later: Actions with two Ship cards] gives each card of a ship its own action', () => {
    const match = flyHuge(cr90(), '2-straight');
    match.option('target-lock:blue-1');
    expect(match.options).toEqual(['target-lock:blue-1', 'pass']);
    expect(match.choose('pass').options).toEqual(['reinforce:fore', 'reinforce:aft', 'recover', 'pass']);
  });
  it('[Rule: Recover] recovers shields with all the energy, on the sections chosen', () => {
    const match = flyHuge(cr90(), '4-straight', { state: { energy: 1, shields: 0 } })
      .use('recover')
      .choose('aft')
      .choose('fore');
    expect(match.red).toMatchObject({ energy: 0, sections: [{ shields: 1 }, { shields: 1 }] });
  });
  it('[Rule: Jam] jams with stress, up to two', () => {
    const match = flyHuge(GR75, '1-straight', { blue: [['bountyhunter', { at: [650, 200], tokens: { stress: 2 } }]] });
    expect(match.use('jam:blue-1').blue.tokens).toEqual({ stress: 2 });
    expect(match.gained('blue-1', 'stress')).toBe(1);
  });
  it('[Rule: Recover] spends all its energy on a recovery, though fewer shields are missing', () => {
    expect(flyHuge(GR75, '4-straight', { state: { shields: 3 } }).use('recover').red).toMatchObject({
      energy: 0,
      shields: 4,
    });
  });

  it('[Reported: Huge ships, activation] [Later: Ion tokens] goes by rising skill among huge ships, by the dial even when ionized', () => {
    const match = flyHuge(GR75, '3-straight', {
      state: { tokens: { ion: 3 } },
      blue: [[GOZANTI, { at: [900, 250] }]],
    }).to('combat');
    expect(match.events('ship-moved')).toMatchObject([{ ship: 'blue-1' }, { ship: 'red-1', maneuver: '3-straight' }]);
  });

  it('takes no free action, focus or stress', () => {
    const match = flyHuge(GR75, '1-straight', { wingmen: [[GR75, { at: [300, 250] }]] }).use('coordinate:red-2');
    expect(match.to('combat').events('action-performed', { free: true })).toEqual([]);
    const jammed = flyHuge(GR75, '1-straight', { blue: [[GOZANTI, { at: [600, 250] }]] }).use('jam:blue-1');
    expect(jammed.blue.tokens).toEqual({});
  });
});

describe('overlaps', () => {
  it('[Later: Overlapping small or large ships] destroy a smaller ship, at a die for a small one and two for a large', () => {
    const match = flyHuge(GR75, '4-straight', {
      dice: 'hit crit',
      blue: [['omicrongrouppilot', { at: [450, 540, 180] }], ...FAR],
    });
    expect([match.offers('recover'), match.blue.status, match.suffered('red-1'), match.red.pose?.y]).toEqual([
      true,
      'destroyed',
      2,
      410,
    ]);
  });
  it('[Later: Overlapping obstacles, damage] remove an obstacle, for a face-up card from that section', () => {
    const match = flyHuge(GR75, '2-straight', { pieces: [asteroidAt(450, 420)], damageCards: ['direct-hit'] }).to(
      'combat',
    );
    expect([match.view.pieces, match.red.damage]).toEqual([
      [],
      [{ faceUp: true, card: 'direct-hit', section: 'fore' }],
    ]);
  });
  it('[Later: Overlapping obstacles, damage] [Later: Overlapping obstacles, afterwards] remove several obstacles for one card, and leave the action', () => {
    const match = flyHuge(GOZANTI, '2-straight', {
      pieces: [asteroidAt(420, 430), asteroidAt(480, 430)],
      damageCards: ['viewport-rupture'],
    });
    expect([match.offers('recover'), match.view.pieces, match.red.damage.length]).toEqual([true, [], 1]);
  });

  it('[Later: Overlapping obstacles, damage] leave the section to the opponent when both are on obstacles', () => {
    const match = flyHuge(GR75, '2-straight', {
      pieces: [asteroidAt(450, 420), asteroidAt(450, 250)],
      damageCards: ['reactor-leak'],
    });
    expect([match.offers('aft'), match.decision.seat, match.choose('aft').red.damage]).toMatchObject([
      true,
      1,
      [{ section: 'aft' }],
    ]);
  });

  it('[Later: Overlapping obstacles, damage] count only where the ship ends', () => {
    const match = flyHuge(GR75, '4-straight', { pieces: [asteroidAt(450, 230)] }).to('combat');
    expect([match.view.pieces.length, match.red.damage]).toEqual([1, []]);
  });

  it('[Reported: Huge ships, ramming damage] hurt the fore section, even when the aft does the ramming', () => {
    const match = epic(cr90(), {
      phase: 'planning',
      dice: 'hit',
      blue: [['omicrongrouppilot', { at: [535, 265] }], ...FAR],
    }).fly({ 'red-1': '2-bank-left', ...PARKED });
    expect(match.to('combat').events('damage-suffered')).toMatchObject([{ ship: 'red-1', section: 'fore' }]);
  });

  it('stop a huge ship at another, and damage both', () => {
    const match = flyHuge(GOZANTI, '4-straight', {
      blue: [[GR75, { at: [450, 500] }]],
      damageCards: ['viewport-rupture', 'reactor-leak'],
    });
    expect([match.red.touching, match.red.damage[0]?.section, match.blue.damage[0]?.section]).toEqual([
      ['blue-1'],
      'fore',
      'aft',
    ]);
    expect(match.view.unautomated).toEqual([{ ship: 'red-1', type: 'damage', xws: 'viewport-rupture' }]);
  });
  it('[Reported: Running into a huge ship] cost a smaller ship its action and a roll', () => {
    const match = flyHuge(GR75, '1-straight', { dice: 'hit', blue: [tieAt(600, 200, 270)] });
    expect([match.suffered('blue-1'), match.offers('focus')]).toEqual([1, false]);
  });
});

describe('combat', () => {
  it('[Later: Sections] offers only the sections in sight', () => {
    expect(epic(GR75).options).toEqual(['primary:red-1:fore', 'pass']);
    expect(epic(GR75, { blue: [tieAt(650, 250, 270)] }).options).toEqual([
      'primary:red-1:fore',
      'primary:red-1:aft',
      'pass',
    ]);
  });
  it('[Rule: Reinforce] reinforces one section', () => {
    const suffered = (token) =>
      strafe(epic(GR75, { state: { tokens: { [token]: 1 } } }), 'hit hit')
        .finishAttack()
        .suffered('red-1');
    expect([suffered('reinforce-fore'), suffered('reinforce-aft')]).toEqual([1, 2]);
  });
  it('[Later: Attacks] fires each weapon once, from its own section', () => {
    const match = epic(raider('', 'quadlasercannons'), {
      state: { energy: 0 },
      blue: [tieAt(450, 500), tieAt(600, 170)],
    });
    expect(match.options).toEqual(['primary:blue-1', 'quadlasercannons:blue-2', 'pass']);
    expect(match.attack().finishAttack().options).toEqual(['quadlasercannons:blue-2', 'pass']);
  });
  it('[Later: Range bonus] [Later: Range 4-5] gives a turret Range 5 with one extra defense die, and a blind spot astern', () => {
    expect(epic(cr90(), { blue: [tieAt(950, 320)] }).option('primary:blue-1')).toMatchObject({
      range: 5,
      defenseDice: 4,
    });
    expect(epic(cr90(), { state: { at: [450, 600] }, blue: [tieAt(450, 300, 180)] }).offers('primary:blue-1')).toBe(
      false,
    );
  });
  it('[Later: Range to a section] [Later: Sections] [Rule: Huge ship] measures to the section that is attacked, of what is one ship', () => {
    const match = epic(cr90(), { blue: [tieAt(580, 340, 250)] });
    expect([
      match.view.ships.length,
      ...['fore', 'aft'].map((end) => match.option(`primary:red-1:${end}`).range),
    ]).toEqual([2, 1, 2]);
  });

  it('[Later: Range 4-5] locks no farther than Range 3, whatever its guns reach', () => {
    const match = flyHuge(cr90(), '2-straight', { blue: [tieAt(880, 200)] });
    expect([
      match.offers('target-lock:blue-1'),
      flyHuge(cr90(), '2-straight', { blue: [tieAt(880, 200)] }).option('primary:blue-1').range,
    ]).toEqual([false, 4]);
  });

  it('[Later: Damage with no set section] has the opponent pick one sound section for a bomb’s damage', () => {
    const blast = (state = {}) =>
      flyHuge(cr90(), '2-straight', {
        state,
        pieces: [{ kind: 'seismic-charge', pose: { x: 380, y: 330, heading: 0 } }],
      });
    const match = blast();
    expect([match.offers('aft'), match.decision.seat, match.choose('aft').suffered('red-1')]).toEqual([true, 1, 1]);
    expect(
      blast({ sections: [{ id: 'fore', crippled: true }] })
        .to('combat')
        .events('damage-suffered'),
    ).toMatchObject([{ section: 'aft' }]);
  });

  it('is obstructed by a huge ship', () => {
    expect(
      epic(GR75, { wingmen: [xWingAt(350, 250, 90)], blue: [tieAt(550, 250, 90)] }).option('primary:blue-1').obstructed,
    ).toBe(true);
  });
});

describe('crippling', () => {
  const crippling = () =>
    strafe(
      epic(cr90('quadlasercannons sensorteam torynfarr'), {
        state: { sections: [{ id: 'fore', hull: 1, shields: 0 }] },
      }),
      'hit hit',
    ).finishAttack();
  it('[Later: Crippling] [Later: Crippling, upgrades] flips the card, and passes no damage on', () => {
    const { red } = crippling();
    expect(red).toMatchObject({
      attack: 2,
      hull: 8,
      shields: 3,
      status: 'in-play',
      sections: [{ crippled: true }, { hull: 8 }],
    });
    expect(red.upgrades.filter(({ discarded }) => !discarded).map(({ xws }) => xws)).toEqual(['torynfarr']);
  });
  it("scores the section's cost", () => {
    expect(crippling().view.objectives[1]?.done).toBe(66);
  });
  it('[Later: Crippling, upgrades] lets the owner choose the upgrade that stays', () => {
    const match = strafe(
      epic(cr90('tantiveiv torynfarr jandodonna'), { state: { sections: [{ id: 'fore', hull: 1, shields: 0 }] } }),
      'hit',
    );
    match.use('jandodonna');
    expect(match.red.upgrades.filter(({ discarded }) => discarded).map(({ xws }) => xws)).toEqual(['torynfarr']);
  });

  it('[Reported: Crippled section] leaves a section that cannot be attacked, and that still shelters the other', () => {
    const state = { sections: [{ id: 'fore' as const, crippled: true }] };
    const targets = (blue) => choicesFor(epic(cr90(), { state, blue }), 'primary:red-1');
    expect([targets([tieAt(450, 500, 180)]), targets([tieAt(650, 250, 270)])]).toEqual([[], ['aft']]);
  });

  it('limits energy and the dial', () => {
    const match = epic(cr90(), { phase: 'planning', state: { sections: [{ id: 'aft', crippled: true }] } });
    expect([match.red.energy, match.options.sort()]).toEqual([
      1,
      ['1-bank-left', '1-bank-right', '2-straight', '3-straight'],
    ]);
  });
  it('[Reported: Crippled section] destroys the ship with its second section', () => {
    const state = {
      sections: [
        { id: 'aft', crippled: true },
        { id: 'fore', hull: 1, shields: 0 },
      ],
    } as any;
    expect(strafe(epic(cr90(), { state }), 'hit').finishAttack().red.status).toBe('destroyed');
  });
});

it('sets up an Epic game with twelve obstacles in pairs, and huge ships first', () => {
  const match = playMission('epic-dogfight', { initiative: 'red' });
  const seats = [0, 1, 2, 3].map(() => {
    const { seat, default: option } = match.decision;
    match.choose(option);
    return seat;
  });
  match.playUntil(() => match.state.phase === 'planning');
  const bases = match.events('ship-placed').map(({ ship }) => match.ship(ship).base.startsWith('huge'));
  expect([seats, match.view.pieces.length, bases.lastIndexOf(true), bases.length]).toEqual([[0, 0, 1, 1], 12, 3, 16]);
});

it('refuses a position with more energy than the ship holds', () => {
  expect(() => epic(GR75, { state: { energy: 5 } })).toThrow('at most 4 energy');
});

it.each([
  [
    'cr90corvette-fore',
    { 'direct-hit': 2, 'weapon-damaged': 2 },
    'comms-failure deck-breach life-support-failure scrambled-scopes secondary-drive-failure tracking-misalignment',
  ],
  [
    'cr90corvette-aft',
    { 'grid-overload': 2, 'reactor-leak': 2, 'structural-collapse': 2 },
    'deck-breach life-support-failure power-plant-failure projector-power-failure',
  ],
  [
    'raiderclasscorvette-fore',
    { 'direct-hit': 2, 'reactor-leak': 2 },
    'deck-breach power-plant-failure projector-power-failure secondary-drive-failure tracking-misalignment weapon-damaged',
  ],
  [
    'raiderclasscorvette-aft',
    { 'misfiring-thrusters': 2, 'structural-collapse': 2 },
    'command-deck-breach comms-failure deck-breach life-support-failure scrambled-scopes weapon-damaged',
  ],
  [
    'gozanticlasscruiser-fore',
    { 'damaged-docking-clamp': 3, 'hull-breach': 2, 'scrambled-scopes': 2 },
    'comms-failure secondary-drive-failure viewport-rupture',
  ],
  [
    'gozanticlasscruiser-aft',
    { 'damaged-docking-clamp': 3, 'damaged-stabilizers': 2, 'reactor-leak': 2 },
    'projector-power-failure reactor-cowl-rupture weapons-offline',
  ],
  [
    'croccruiser-fore',
    {
      'hull-breach': 2,
      'scrambled-scopes': 2,
      'secondary-drive-failure': 2,
      'spilled-cargo': 2,
      'viewport-rupture': 2,
    },
    '',
  ],
  [
    'croccruiser-aft',
    { 'damaged-stabilizers': 2, 'reactor-leak': 2, 'spilled-cargo': 2 },
    'damaged-dish projector-power-failure reactor-cowl-rupture weapons-offline',
  ],
])('the %s deck has its ten cards', (deck, copies, singles) => {
  expect(Object.fromEntries(damageDeck(deck).cards.map(({ id, count }) => [id, count]))).toEqual({
    ...copies,
    ...Object.fromEntries(
      singles
        .split(' ')
        .filter(Boolean)
        .map((id) => [id, 1]),
    ),
  });
});

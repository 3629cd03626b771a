import { asteroidAt, flownBy, flyWith, PARKED, shuttleAt, tableWith } from '../testing/index.js';

const rounded = ({ x, y, heading }: any) => [x, y, heading].map(Math.round);
const mineAt = (x: number, y: number) => ({ kind: 'cluster-mine', pose: { x, y, heading: 0 } });

describe('bearings', () => {
  it.each([
    ['bluesquadronnovice', '2-straight', 0],
    ['bluesquadronnovice', '2-bank-right', 45],
    ['bluesquadronnovice', '2-turn-left', 270],
    ['bluesquadronnovice', '4-koiogran', 180],
    ['bluesquadronnovice', '3-tallon-left', 180],
    ['epsilonsquadronpilot', '2-segnor-right', 225],
  ] as const)('[Rule: Bearing] %s ends a %s facing %i', (pilot, dial, heading) => {
    expect(flyWith(pilot, dial).to('combat').red.pose?.heading).toBe(heading);
  });

  it('[Later: Reverse maneuvers] a reverse is laid from the rear guides', () => {
    const ends = (['1-reverse-straight', '1-reverse-bank-left'] as const).map((dial) =>
      rounded(flyWith('jakkugunrunner', dial).to('combat').red.pose),
    );
    expect(ends).toEqual([
      [450, 220, 0],
      [412, 209, 45],
    ]);
  });

  it('[Rule: Bearing] a Tallon roll slides clear of a ship if it can, and otherwise does not come about', () => {
    const rolled = (y: number) =>
      flyWith('bluesquadronnovice', '3-tallon-right', { blue: shuttleAt(590, y), dials: PARKED }).to('combat').red;
    expect(rolled(472)).toMatchObject({ pose: { heading: 180 }, touching: [] });
    expect([rolled(420).pose!.heading <= 90, rolled(420).touching]).toEqual([true, ['blue-1']]);
  });

  it('[Rule: Bearing] [Rule: Speed] standing still is executing a maneuver', () => {
    const match = flyWith('trandoshanslaver outlawtech', '0-stationary').use('card:outlawtech');
    expect([match.red.pose?.y, match.gained('red-1', 'focus')]).toEqual([280, 1]);
  });
});

describe('what lies in the way of a maneuver', () => {
  it('[Rule: Obstacles] an obstacle does not stop a ship from coming about', () => {
    expect(
      flyWith('rookiepilot', '4-koiogran', { pieces: [asteroidAt(450, 500)] }).to('combat').red.pose?.heading,
    ).toBe(180);
  });

  it('[Rule: Obstacles] each obstacle is rolled for, the nearest first', () => {
    const pieces = [asteroidAt(450, 470), { ...asteroidAt(450, 370), kind: 'debris' }];
    const suffered = (dice: string) =>
      flyWith('rookiepilot', '4-straight', { pieces, dice }).to('combat').suffered('red-1');
    expect(['hit blank', 'blank hit'].map(suffered)).toEqual([0, 1]);
  });

  it('[Rule: Obstacles] [Rule: Bombs] the stretch of template that a blocked ship backs along does not count', () => {
    const match = flyWith('rookiepilot', '4-straight', {
      blue: [['wedgeantilles', { at: [450, 470] }]],
      dials: { 'blue-1': '2-turn-left' },
      pieces: [asteroidAt(450, 500), mineAt(450, 480)],
    });
    expect(match.events('ship-moved', { ship: 'red-1' })).toMatchObject([{ overlapped: ['blue-1'], obstacles: [] }]);
    expect(match.events('bomb-detonated').flatMap(({ ships }) => ships)).not.toContain('red-1');
  });

  it('[Rule: Obstacles] [Rule: Free actions] an asteroid leaves a ship its free actions', () => {
    const match = flyWith('nightbeast', '2-straight', { pieces: [asteroidAt(450, 370)] }).use('card:nightbeast');
    expect([match.gained('red-1', 'focus'), match.offers('evade', 'red-1')]).toEqual([1, false]);
  });

  it('[Rule: Obstacles] debris does not stop an attack, though it obstructs one', () => {
    expect(
      tableWith('rookiepilot', { pieces: [{ ...asteroidAt(450, 320), kind: 'debris' }] }).option('primary:blue-1')
        .obstructed,
    ).toBe(true);
  });

  it('[Rule: Bombs] a bomb obstructs no attack', () => {
    expect(
      tableWith('rookiepilot', { pieces: [{ ...mineAt(450, 400), kind: 'proximity-mine' }] }).option('primary:blue-1')
        .obstructed,
    ).toBe(false);
  });

  it('[Clarification: Parallel ships and attacking] of equally short lines, the attacker takes a clear one', () => {
    const obstructed = (x: number) =>
      tableWith('rookiepilot', { pieces: [asteroidAt(x, 400)] }).option('primary:blue-1').obstructed;
    expect([450, 480].map(obstructed)).toEqual([true, false]);
  });
});

describe('the edge of the table', () => {
  it('[Rule: Fleeing the battlefield] a ship that a block leaves over the edge has fled', () => {
    const status = (blue) =>
      flyWith('rookiepilot', '2-turn-right', {
        state: { at: [40, 300, 315] },
        blue,
        dials: { 'blue-1': '2-straight' },
      }).to('combat').red.status;
    expect([undefined, [['wedgeantilles', { at: [40, 425, 45] }]]].map(status)).toEqual(['in-play', 'destroyed']);
  });

  it('[Rule: Fleeing the battlefield] a template may stick out over it', () => {
    const match = flyWith('rookiepilot', '3-turn-right', { state: { at: [40, 300, 315] } }).to('combat');
    expect([flownBy(match), match.red.status]).toEqual([['white 3-turn-right'], 'in-play']);
  });

  it('[Rule: Fleeing the battlefield] a ship that flees uses no ability', () => {
    const match = flyWith('trandoshanslaver deadmansswitch k4securitydroid', '2-straight', {
      state: { at: [450, 740] },
      blue: [['wedgeantilles', { at: [560, 860] }]],
    });
    expect([match.offers('card:k4securitydroid:blue-1'), match.red.status, match.suffered('blue-1')]).toEqual([
      false,
      'destroyed',
      0,
    ]);
  });
});

describe('a stressed ship’s red maneuver', () => {
  it('[Clarification: Revealing red maneuvers] allows no bomb, and what replaces it cannot be made green', () => {
    const match = flyWith('goldsquadronpilot r2astromech bombloadout seismiccharges', '4-koiogran', {
      state: { tokens: { stress: 1 } },
    });
    expect([match.offers('card:seismiccharges'), flownBy(match)]).toEqual([false, ['white 2-straight']]);
  });
});

import { flyWith, PARKED, shuttleAt, table } from '../testing/index.js';

const PAIR: any = [
  ['wedgeantilles', { at: [415, 450] }],
  ['lukeskywalker', { at: [485, 450] }],
];

describe('contact between ships', () => {
  it('[Rule: Moving through] [Rule: Maneuver] a ship in the path but not at its end costs nothing', () => {
    const match = flyWith('rookiepilot', '4-straight', { blue: shuttleAt(450, 400), dials: PARKED });
    expect([match.offers('focus', 'red-1'), match.red.pose?.y, match.red.touching]).toEqual([true, 500, []]);
  });

  it('[Rule: Guides] guides alone can make an overlap', () => {
    const touching = (y: number) =>
      flyWith('rookiepilot', '2-straight', { blue: shuttleAt(450, y), dials: PARKED }).to('combat').red.touching;
    expect([482, 490].map(touching)).toEqual([['blue-1'], []]);
  });

  it('[Rule: Overlapping ships] only the ship that it comes to rest against counts as overlapped', () => {
    const blue: any = [
      ['wedgeantilles', { at: [450, 520] }],
      ['lukeskywalker', { at: [450, 450] }],
    ];
    expect(
      flyWith('rookiepilot', '4-straight', { blue }).events('ship-moved', { ship: 'red-1' })[0]?.overlapped,
    ).toEqual(['blue-2']);
  });

  it('[Rule: Overlapping ships] [Rule: Touching] a ship may attack any enemy that it does not touch', () => {
    const match = table({
      blue: [
        ['academypilot', { at: [450, 346], touching: ['red-1'] }],
        ['academypilot', { at: [500, 500] }],
      ],
    });
    expect(match.options).toEqual(['primary:blue-2', 'pass']);
  });

  it('[Clarification: Touching multiple ships] [Rule: Touching] it touches two that stand in line, and both touch it', () => {
    const { state } = flyWith('outerrimsmuggler', '1-straight', { blue: PAIR });
    expect(state.ships.map(({ touching }) => touching)).toEqual([['blue-1', 'blue-2'], ['red-1'], ['red-1']]);
  });

  it('[Clarification: Touching and stationary maneuvers] [Rule: Speed] two ships that stand still go on touching', () => {
    const match = flyWith('omicrongrouppilot', '2-straight', { blue: shuttleAt(450, 470), dials: PARKED }).to(
      'planning',
    );
    const { pose } = match.red;
    match.fly({ 'red-1': '0-stationary', 'blue-1': '0-stationary' }).to('combat');
    expect(match.red).toMatchObject({ pose, touching: ['blue-1'] });
  });

  it('[Clarification: Touching and stationary maneuvers] a ship that is blocked dead still touches the one behind', () => {
    const blue: any = [
      ['omicrongrouppilot', { at: [430, 440, 200] }],
      ['captainyorr', { at: [450, 150, 0] }],
    ];
    const match = flyWith('rookiepilot', '2-straight', { blue, dials: { ...PARKED, 'blue-2': '2-straight' } }).to(
      'planning',
    );
    expect(match.red.touching).toEqual(['blue-1', 'blue-2']);
    match.fly({ 'red-1': '1-bank-right', 'blue-1': '2-straight', 'blue-2': '0-stationary' }).to('combat');
    expect(match.ship('blue-2').touching).toEqual(['red-1']);
  });

  it('[Clarification: Overlapping in-line ships] [Rule: Touching] nose to tail at one speed, they touch no longer', () => {
    const match = flyWith('rookiepilot', '1-straight', {
      blue: [['academypilot', { at: [450, 260, 0] }]],
      dials: { 'blue-1': '2-straight' },
    }).to('planning');
    expect(match.red.touching).toEqual(['blue-1']);
    match.fly({ 'red-1': '2-straight', 'blue-1': '2-straight' }).to('combat');
    expect(match.red.touching).toEqual([]);
    expect(match.blue.pose!.y - match.red.pose!.y).toBeLessThan(46);
  });

  it('[Clarification: Touching and barrel rolls] a roll ends contact, and makes none', () => {
    const match = flyWith('bluesquadronpilot advancedsensors', '1-straight', {
      state: { touching: ['blue-1'] },
      blue: shuttleAt(450, 365.4),
      dials: PARKED,
    });
    match.use('card:advancedsensors').choose('barrel-roll:left').to('combat');
    expect([match.red.touching, match.blue.touching]).toEqual([[], []]);
  });

  it('[Clarification: Resolving large ship collisions] a large ship backs along its turn with both pairs of guides on the line', () => {
    const { red } = flyWith('outerrimsmuggler', '1-turn-left', { blue: [['wedgeantilles', { at: [345, 370, 90] }]] });
    const { x, y, heading } = red.pose!;
    const [sin, cos] = [Math.sin((heading * Math.PI) / 180), Math.cos((heading * Math.PI) / 180)];
    // The tail is on the turn, whose radius is 35 mm, and the nose on the straight that leads out of it.
    expect(red.touching).toEqual(['blue-1']);
    expect(Math.hypot(x - 40 * sin - 415, y - 40 * cos - 320)).toBeCloseTo(35, 1);
    expect(y + 40 * cos).toBeCloseTo(355, 1);
  });
});

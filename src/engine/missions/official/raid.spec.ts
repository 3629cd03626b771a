import {
  type MissionSpec,
  objections,
  outcomeOf,
  piece,
  playMission,
  pose,
  refusalOf,
} from '../../testing/missions.js';

const dying = { hull: 1, shields: 0 };
const gone = { status: 'destroyed' } as const;
const [ALLY, FOE, OTHER_FOE] = ['resistance-1', 'first-order-1', 'first-order-2'];

describe('Raid', () => {
  const forces = { resistance: ['bluesquadronnovice'], 'first-order': ['epsilonsquadronpilot', 'zetasquadronpilot'] };
  const satellites = [piece('satellite', 450, 450), piece('satellite', 560, 450)];
  const raid = (spec: MissionSpec = {}) => playMission('raid', { forces, ...spec });
  const fight = (ships: MissionSpec['ships'], spec: MissionSpec = {}) =>
    raid({ phase: 'combat', pieces: satellites, ships: { [ALLY]: [100, 450], ...ships }, ...spec });
  const fleeing = () => fight({ [ALLY]: [50, 450, 270] }, { phase: 'planning' }).fly({ [ALLY]: '1-straight' });

  it('the limits, the two-ship minimum, the satellites and the alternating edges are enforced', () => {
    expect(objections('raid', 'first-order', ['epsilonleader'])).toContain('at least 2');
    expect([36, 100].map((points) => objections('raid', 'resistance', ['hansolo'], { points }))).toEqual([
      expect.stringMatching(/46.*36/),
      '',
    ]);
    const placing = (points) => raid({ options: { points } }).use(`place:${OTHER_FOE}`);
    expect([36, 100].map((points) => placing(points).view.pieces.length - 3)).toEqual([4, 5]);
    expect([placing(36).ship(OTHER_FOE).pose!.y > 814, refusalOf(placing(36), `place:${FOE}`, pose(100, 860))]).toEqual(
      [true, expect.stringContaining('zone')],
    );
  });

  it('a First Order ship near any satellites gets one stress as Combat starts', () => {
    const match = fight({ [FOE]: [500, 380], [ALLY]: [500, 520] });
    expect([FOE, OTHER_FOE, ALLY].map((ship) => match.gained(ship, 'stress'))).toEqual([1, 0, 0]);
  });

  it('a ship on a satellite may remove it in place of attacking', () => {
    expect(fight({ [FOE]: [450, 440] }).use('sabotage:satellite-1').view.pieces).toMatchObject([{ id: 'satellite-2' }]);
    expect(fight({ [FOE]: { at: [450, 440], tokens: { 'weapons-disabled': 1 } } }).offers('sabotage:satellite-1')).toBe(
      false,
    );
  });

  it('a ship may scan a satellite under a Resistance ship that it is touching', () => {
    expect(
      fight({ [ALLY]: [450, 450], [FOE]: { at: [450, 404], touching: [ALLY] } }).offers('sabotage:satellite-1'),
    ).toBe(true);
  });

  it('the first loss brings one Blue Squadron Novice, which cannot be declined; later ones bring none', () => {
    const match = fleeing();
    match.option('place:resistance-2');
    expect(match.options).toEqual(['place:resistance-2']);
    const two = fight(
      { [ALLY]: [50, 450, 270], 'resistance-2': [50, 350, 270], 'resistance-3': [130, 250, 270] },
      { phase: 'planning', forces: { ...forces, resistance: Array(3).fill('banditsquadronpilot') } },
    );
    two.fly().to('planning').fly({ 'resistance-3': '4-straight' }).to('planning');
    expect(two.view.ships.filter(({ pilot }) => pilot === 'bluesquadronnovice')).toHaveLength(1);
  });

  it('the Resistance wins when every First Order ship is destroyed', () => {
    expect(
      outcomeOf(
        fight({ [FOE]: { at: [100, 550], ...dying }, [OTHER_FOE]: gone }).attack({
          by: ALLY,
          target: FOE,
          roll: 'hit',
        }),
      ),
    ).toBe('resistance: destroy-first-order-ships');
  });

  it('the Resistance wins at the end of round 8 with a ship and a satellite', () => {
    expect([7, 8].map((round) => outcomeOf(fight({}, { round }).to('planning')))).toEqual([
      'playing',
      'resistance: transmission-sent',
    ]);
  });

  it('the First Order wins on the last satellite', () => {
    expect(
      outcomeOf(
        fight({ [FOE]: [450, 440], [OTHER_FOE]: [560, 440] })
          .use('sabotage:satellite-2')
          .use('sabotage:satellite-1'),
      ),
    ).toBe('first-order: sabotage-satellites');
  });

  it('the First Order wins by destruction, but not while the reinforcement is owed', () => {
    const match = fleeing().use('place:resistance-2', { input: pose(100, 50, 180) });
    expect([outcomeOf(match), outcomeOf(match.fly({ 'resistance-2': '1-straight' }).to('combat'))]).toEqual([
      'playing',
      'first-order: destroy-resistance-ships',
    ]);
  });
});

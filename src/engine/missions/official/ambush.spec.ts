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

describe('Ambush', () => {
  const ambush = (spec: MissionSpec = {}) => playMission('ambush', spec);
  const mines = [piece('mine', 450, 450), piece('mine', 700, 450)];
  const minefield = (ships: MissionSpec['ships'] = {}) =>
    ambush({ phase: 'combat', pieces: mines, ships: { [ALLY]: [450, 380], [FOE]: [450, 520, 180], ...ships } });

  it('the mines’ count, band and spacing, and the 115 limit, are enforced', () => {
    const match = ambush().choose('place:core2asteroid0', pose(450, 450));
    expect(refusalOf(match, 'place:mine', pose(50, 205))).toContain('zone');
    expect(refusalOf(match, 'place:mine', pose(450, 450))).toContain('overlap asteroid-1');
    expect(refusalOf(match.choose('place:mine', pose(50, 250)), 'place:mine', pose(50, 450))).toContain(
      'beyond Range 2 of mine-1',
    );
    const count = (variant) => {
      const whole = ambush({ options: { variant } });
      whole.playUntil(() => whole.view.phase === 'planning');
      return whole.view.pieces.filter(({ kind }) => kind === 'mine').length;
    };
    expect([count('preset'), count('built')]).toEqual([3, 6]);
    expect(
      [7, 8].map((ships) => objections('ambush', 'first-order', Array(ships).fill('epsilonsquadronpilot'))),
    ).toEqual(['', expect.stringMatching(/120.*115/)]);
  });

  it('after Combat the Resistance is shown who is near each mine, and may set off any number', () => {
    const match = minefield();
    expect([match.option('detonate:mine-1').affects, match.option('detonate:mine-2').affects]).toEqual([
      [ALLY, FOE],
      [],
    ]);
    expect(match.choose('detonate:mine-2').options).toEqual(['detonate:mine-1', 'pass']);
  });

  it('one roll of three dice hits every ship at Range 1, and the mine goes', () => {
    const match = minefield().use('detonate:mine-1', { dice: 'hit focus crit' });
    expect([match.suffered(ALLY), match.suffered(FOE), match.suffered(OTHER_FOE), match.view.pieces.length]).toEqual([
      2, 2, 0, 1,
    ]);
  });

  it('mines obstruct, and act as asteroids without going off', () => {
    expect(minefield({ [ALLY]: [460, 380, 5], [FOE]: [430, 520, 170] }).option(`primary:${FOE}`).obstructed).toBe(true);
    const match = ambush({ pieces: mines, dice: 'hit', ships: { [ALLY]: [450, 380] } }).fly({ [ALLY]: '3-straight' });
    expect([match.offers('focus', ALLY), match.suffered(ALLY), match.view.pieces.length]).toEqual([false, 1, 2]);
  });

  it('mines can be locked and attacked at agility 0, and two criticals remove one', () => {
    const shoot = (roll) =>
      minefield()
        .attack({ by: FOE, target: 'mine-1', roll })
        .view.pieces.map(({ hull }) => hull);
    expect([shoot('hit hit hit'), shoot('crit hit'), shoot('crit crit')]).toEqual([[2, 2], [1, 2], [2]]);
    expect(minefield().option('primary:mine-1').defenseDice).toBe(0);
    expect(
      ambush({ pieces: mines, ships: { [FOE]: [450, 750, 180] } })
        .fly()
        .offers('target-lock:mine-1', FOE),
    ).toBe(true);
  });

  it('each side wins by destroying the other, and one blast that finishes both is a draw', () => {
    const blast = (ally, foe) =>
      outcomeOf(
        minefield({ [ALLY]: { at: [450, 380], ...ally }, [FOE]: { at: [450, 520], ...foe }, [OTHER_FOE]: gone }).use(
          'detonate:mine-1',
          { dice: 'hit' },
        ),
      );
    expect([blast({}, dying), blast(dying, {}), blast(dying, dying)]).toEqual([
      'resistance: destroy-first-order-ships',
      'first-order: destroy-resistance-ships',
      'draw',
    ]);
  });
});

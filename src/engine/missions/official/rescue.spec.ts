import { type MissionSpec, outcomeOf, piece, playMission, pose, refusalOf } from '../../testing/missions.js';

const dying = { hull: 1, shields: 0 };
const [ALLY, FOE, OTHER_FOE] = ['resistance-1', 'first-order-1', 'first-order-2'];

describe('Rescue', () => {
  const forces = { resistance: ['bluesquadronnovice'], 'first-order': ['epsilonsquadronpilot', 'zetasquadronpilot'] };
  const MATE = 'resistance-2';
  const rescue = (spec: MissionSpec = {}) => playMission('rescue', { forces, ...spec });
  const flying = (mate = {}, spec: MissionSpec = {}) =>
    rescue({ ...spec, ships: { [MATE]: { at: [450, 300], ...mate }, ...spec.ships } }).fly();
  const fight = (mate = {}, spec: MissionSpec = {}) =>
    rescue({ phase: 'combat', ships: { [MATE]: { at: [450, 300], ...mate }, [FOE]: [450, 200] }, ...spec });

  it('the three zones are enforced, and the squadmate has its numbers', () => {
    const match = rescue();
    for (const ship of [MATE, ALLY, FOE]) expect(refusalOf(match, `place:${ship}`, pose(250, 100))).toContain('zone');
    expect(match.ship(MATE)).toMatchObject({ skill: 0, attack: 2, agility: 2, hull: 4, shields: 2 });
    expect(rescue({ options: { points: 100 }, phase: 'planning' }).ship(MATE).shields).toBe(6);
  });

  it('as Activation starts it may make a green move, which sheds one stress, or stay', () => {
    expect(
      flying({ tokens: { stress: 2 } })
        .choose('1-bank-left')
        .ship(MATE),
    ).toMatchObject({ tokens: { stress: 1 }, pose: { heading: 315 } });
    expect(
      flying({ tokens: { stress: 2 } })
        .choose('pass')
        .ship(MATE),
    ).toMatchObject({ tokens: { stress: 2 }, pose: pose(450, 300) });
    expect(flying({ tokens: { ion: 1 } }).ship(MATE)).toMatchObject({ pose: pose(450, 397) });
  });

  it('it bumps, suffers asteroids, takes face-up cards without their actions, and is a friendly ship', () => {
    expect(
      flying({}, { ships: { [ALLY]: [450, 450] } })
        .choose('2-straight')
        .ship(MATE).touching,
    ).toEqual([ALLY]);
    const match = flying(
      { shields: 0 },
      { pieces: [piece('asteroid', 450, 370)], dice: 'crit', damageCards: ['console-fire'] },
    ).choose('2-straight');
    expect(match.ship(MATE).damage).toEqual([{ faceUp: true, card: 'console-fire' }]);
    expect(match.to('planning').fly().choose('2-straight').offers('card:console-fire')).toBe(false);
    expect(
      fight(
        {},
        {
          forces: { ...forces, resistance: ['redsquadronveteran swarmtactics'] },
          ships: { [MATE]: [450, 300], [ALLY]: [520, 300] },
        },
      ).offers(`card:swarmtactics:${MATE}`),
    ).toBe(true);
  });

  it('it gets a focus, and attacks last, all round, at Range 1-2 with the Range 1 bonus', () => {
    const match = fight({}, { ships: { [MATE]: [450, 300], [FOE]: [450, 200], [OTHER_FOE]: [450, 600] } });
    expect([match.decision.ship, match.option(`primary:${FOE}`, MATE).attackDice, match.options]).toEqual([
      FOE,
      3,
      [`primary:${FOE}`, 'pass'],
    ]);
    expect(match.ship(MATE).tokens).toEqual({ focus: 1 });
  });

  it('Protect adds an evade; it spends one in an attack, and loses the rest', () => {
    expect(
      flying({}, { ships: { [ALLY]: [520, 200] } })
        .use('protect')
        .gained(MATE, 'evade'),
    ).toBe(1);
    const match = fight({ tokens: { evade: 3 } })
      .attack({ by: FOE, target: MATE, roll: 'hit hit' })
      .choose('evade');
    expect([match.options, match.to('planning').ship(MATE).tokens]).toEqual([['focus', 'pass'], {}]);
  });

  it('each First Order loss offers a damaged Epsilon, all at the one edge that the Resistance picks', () => {
    const match = rescue({ ships: { [FOE]: [100, 860], [OTHER_FOE]: [200, 860] } })
      .fly({ [FOE]: '2-straight', [OTHER_FOE]: '2-straight' })
      .use('call');
    expect(match.decision.seat).toBe(0);
    match.choose('left').choose('place:first-order-3').choose('call');
    expect(refusalOf(match, 'place:first-order-4', pose(860, 100))).toContain('zone');
    expect(match.choose('place:first-order-4').ship('first-order-4')).toMatchObject({
      pilot: 'epsilonsquadronpilot',
      shields: 1,
      damage: [{ faceUp: false }],
    });
  });

  it('the Resistance wins when it crosses the top', () => {
    expect(outcomeOf(flying({ at: [450, 850] }).choose('2-straight'))).toBe('resistance: squadmate-escapes');
  });

  it('the First Order wins when it is destroyed or leaves by another edge', () => {
    const shot = fight(dying).attack({ by: FOE, target: MATE, roll: 'hit' }).finishAttack();
    expect([outcomeOf(shot), outcomeOf(flying({ at: [450, 60, 180] }).choose('2-straight'))]).toEqual([
      'first-order: destroy-squadmate',
      'first-order: destroy-squadmate',
    ]);
  });
});

import { type MissionSpec, outcomeOf, playMission, pose, refusalOf } from '../../testing/missions.js';

const dying = { hull: 1, shields: 0 };

describe('Asteroid Run', () => {
  const run = (spec: MissionSpec = {}) => playMission('asteroid-run', spec);
  const leaving = (round, at) =>
    outcomeOf(
      run({ round, ships: { 'rebel-1': at } })
        .fly({ 'rebel-1': '2-straight' })
        .to('combat'),
    );

  it('the Imperials may split between the bands, and asteroids come after the ships', () => {
    const match = run()
      .use('place:imperial-1', { input: pose(100, 50) })
      .use('place:imperial-2', { input: pose(100, 860, 180) });
    expect(refusalOf(match, 'place:rebel-1', pose(450, 310))).toContain('zone');
    match.choose('place:rebel-1', pose(450, 450));
    expect(refusalOf(match, 'place:coreasteroid0', pose(450, 560))).toContain('beyond Range 1 of Luke Skywalker');
    expect(match.choose('place:coreasteroid0', pose(30, 450)).view.pieces).toHaveLength(1);
  });

  it('the round is public and starts at 1', () => {
    const match = run();
    match.playUntil(() => match.view.phase === 'planning');
    expect(match.game.view([]).round).toBe(1);
  });

  it('only the disabled ship is held to speeds 1 and 2, and only until round 5', () => {
    const speeds = (round, ship) => {
      const { options } = run({ round, forces: { rebel: ['rookiepilot', 'rookiepilot'] } }).pending.find(
        (dial) => dial.ship === ship,
      )!;
      return [...new Set(options.map(({ id }) => id[0]))].join('');
    };
    expect([speeds(4, 'rebel-1'), speeds(4, 'rebel-2'), speeds(5, 'rebel-1')]).toEqual(['12', '1234', '1234']);
  });

  it('a card cannot turn its dial past the limit', () => {
    const match = run({ round: 1, forces: { rebel: ['outerrimsmuggler navigator'] } }).fly({ 'rebel-1': '2-straight' });
    match.option('card:navigator:1-straight');
    expect(match.options).toEqual(['card:navigator:1-straight', 'pass']);
  });

  it('each Imperial loss offers an Academy Pilot at either edge', () => {
    const match = run({ ships: { 'imperial-1': [100, 860] } })
      .fly({ 'imperial-1': '2-straight' })
      .use('call');
    expect(match.choose('place:imperial-3', pose(800, 50)).ship('imperial-3')).toMatchObject({
      pilot: 'academypilot',
      status: 'in-play',
    });
  });

  it('the Rebels win by the top or the bottom from round 5', () => {
    expect([leaving(5, [100, 860]), leaving(6, [100, 50, 180])]).toEqual([
      'rebel: disabled-ship-escapes',
      'rebel: disabled-ship-escapes',
    ]);
  });

  it('the Imperials win if it is destroyed, or leaves early or by a side', () => {
    const shot = run({ phase: 'combat', ships: { 'rebel-1': { at: [450, 450], ...dying }, 'imperial-2': [450, 350] } });
    const outcomes = [
      leaving(4, [100, 860]),
      leaving(5, [50, 450, 270]),
      outcomeOf(shot.attack({ by: 'imperial-2', target: 'rebel-1', roll: 'hit' })),
    ];
    expect(new Set(outcomes)).toEqual(new Set(['imperial: destroy-disabled-ship']));
  });
});

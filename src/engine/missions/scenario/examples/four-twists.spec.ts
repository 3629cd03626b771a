import { type MissionSpec, outcomeOf, pose, refusalOf } from '../../../testing/missions.js';
import { example, scenario } from '../../../testing/scenarios.js';

const { play } = scenario(example('four-twists'));
const forces = { red: ['rookiepilot', 'lukeskywalker'], blue: Array(5).fill('academypilot') };
const twisted = (twist: string, spec: MissionSpec = {}) =>
  play({ forces, initiative: 'red', options: { twist }, ...spec });
const inPlay = (match, side) =>
  match.view.ships.filter((ship) => ship.side === side && ship.status === 'in-play').length;
const gone = { status: 'destroyed' } as const;

describe('Four Twists on the Dogfight', () => {
  it('gives 25 points for the costliest ship on the hill, and none for equal costs', () => {
    const end = (ships, twist = 'hill', sides = forces) =>
      twisted(twist, { forces: sides, round: 12, phase: 'combat', ships }).to('planning').view.result?.score;
    const both: MissionSpec['ships'] = { 'red-1': [457, 250, 180], 'blue-1': [457, 600] };
    expect(twisted('hill').view.pieces).toHaveLength(3);
    expect([end(both), end({ ...both, 'red-1': [250, 250, 180] }), end(both, 'vip')]).toEqual([
      { red: 25, blue: 0 },
      { red: 0, blue: 25 },
      { red: 0, blue: 0 },
    ]);
    expect(end(both, 'hill', { red: ['academypilot'], blue: ['academypilot'] })).toEqual({ red: 0, blue: 0 });
  });

  it('in the nebula, puts each obstacle and ship in the quarter that its die names, away from rivals', () => {
    const match = twisted('nebula', { dice: 'crit hit hit focus focus blank focus focus focus' });
    const [obstacle] = match.options;
    expect(refusalOf(match, obstacle!, pose(200, 200))).toContain('zone');
    match.choose(obstacle!, pose(700, 200)).option('place:red-1');
    expect([match.view.pieces.length, refusalOf(match, 'place:red-1', pose(700, 700))]).toEqual([
      6,
      expect.stringContaining('zone'),
    ]);
    match.choose('place:red-1').choose('place:red-2');
    expect(match.option('place:blue-1').input).toMatchObject({
      spacing: [{ from: expect.arrayContaining(['red-1', 'asteroid-1']), beyond: 100 }],
    });
  });

  it('adds 25 points for the ship that its side named as its VIP', () => {
    expect(
      twisted('vip')
        .use('red-2')
        .use('blue-3')
        .view.ships.filter(({ marks }) => marks.vip),
    ).toMatchObject([{ id: 'red-2' }, { id: 'blue-3' }]);
    const match = twisted('vip', {
      round: 12,
      phase: 'combat',
      ships: { 'red-1': [450, 300], 'blue-1': { at: [450, 500], hull: 1 } },
    });
    expect(match.attack({ roll: 'hit' }).to('planning').view.result).toMatchObject({
      winners: ['red'],
      score: { red: 12 + 25, blue: 0 },
    });
  });

  it('in waves, brings on one ship, another, any number and then the rest', () => {
    const match = twisted('waves');
    const atDials = () => (match.playUntil(() => match.decision.kind === 'dial', 2), inPlay(match, 'blue'));
    const nextRound = () => match.fly().to('planning');
    const [first, second] = [atDials(), (nextRound(), atDials())];
    nextRound().choose('place:blue-5');
    expect([first, second, atDials(), (nextRound(), atDials())]).toEqual([1, 2, 3, 5]);
  });

  it('is won by destroying every ship, those yet to arrive included', () => {
    const lost = (ships) => outcomeOf(twisted('waves', { phase: 'combat', ships }).to('planning'));
    expect([lost({ 'red-1': gone }), lost({ 'red-1': gone, 'red-2': gone })]).toEqual([
      'playing',
      'blue: blue-last-standing',
    ]);
  });
});

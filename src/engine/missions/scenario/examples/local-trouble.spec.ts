import { type MissionSpec, outcomeOf, pose, refusalOf } from '../../../testing/missions.js';
import { example, scenario } from '../../../testing/scenarios.js';

const { play, objections } = scenario(example('local-trouble'));
const PLAYERS = [1, 2, 3, 4, 5, 6];
const trouble = (players: number, spec: MissionSpec = {}) =>
  play({ seats: [...Array(players).fill('rebel'), 'imperial'], ...spec });
const ties = (match) => match.view.ships.filter(({ side }) => side === 'imperial');
const gone = { status: 'destroyed' } as const;

describe('Local Trouble', () => {
  it('gives each Rebel seat one ship of up to 30 points, among six asteroids at random', () => {
    const match = trouble(3);
    expect([match.view.ships.slice(0, 3).map(({ seat }) => seat), match.view.pieces.length]).toEqual([[0, 1, 2], 6]);
    expect(objections('rebel', ['banditsquadronpilot', 'hansolo'])).toMatch(/58.*30.*exactly 1/);
  });

  it('starts TIE fighters at points 3 and 4, by the number of players', () => {
    const counts = PLAYERS.map((players) => {
      const headings = ties(trouble(players, { phase: 'planning' })).map((tie) => tie.pose.heading);
      return [90, 180].map((heading) => headings.filter((other) => other === heading).length).join('+');
    });
    expect(counts).toEqual(['1+1', '2+1', '2+2', '3+2', '3+3', '4+3']);
    expect(refusalOf(trouble(1), 'place:imperial-1', pose(175, 630, 90))).toContain('within its region');
  });

  it.each([
    [4, 'alphasquadronpilot', [1, 1, 1, 2, 2, 2]],
    [7, 'academypilot', [0, 1, 2, 2, 3, 4]],
    [5, '', [0, 0, 0, 0, 0, 0]],
  ])('brings on the wave of round %i', (round, pilot, sizes) => {
    const waves = PLAYERS.map((players) =>
      ties(trouble(players, { round })).filter(({ status }) => status === 'reserve'),
    );
    expect(waves.map((wave) => wave.map((ship) => ship.pilot))).toEqual(sizes.map((size) => Array(size).fill(pilot)));
  });

  it('brings a wave on at the point that the die names', () => {
    const POINTS = [
      [609.6, 0],
      [304.8, 0],
      [0, 457.2],
      [304.8, 914.4],
      [609.6, 914.4],
      [914.4, 457.2],
    ];
    const match = trouble(1, { round: 4 }).choose('place:imperial-3');
    const [[x, y], at] = [POINTS[match.events('numbers-rolled')[0]!.results[0]! - 1]!, match.ship('imperial-3').pose!];
    expect(Math.hypot(at.x - x!, at.y - y!)).toBeLessThan(200);
  });

  it('is won by the Rebels with a ship in play after round 10, and records their bonuses', () => {
    const end = (ships) => trouble(2, { round: 10, phase: 'combat', ships }).to('planning').view.result;
    expect(end({})).toMatchObject({ winners: ['rebel'], objective: 'survive', bonuses: ['no-losses'] });
    expect(end({ 'rebel-1': gone, 'imperial-1': gone, 'imperial-2': gone, 'imperial-3': gone })).toMatchObject({
      bonuses: ['clean-sweep'],
    });
  });

  it('is won by the Imperials when no Rebel is left', () => {
    expect(
      outcomeOf(
        trouble(1, { ships: { 'rebel-1': [450, 40, 180] } })
          .fly()
          .to('combat'),
      ),
    ).toBe('imperial: destroy-rebels');
  });
});

import { referee } from '../../referee.js';
import { collude, type Plan } from '../../testing/collusion.js';
import { playAtRandom } from '../../testing/index.js';
import { missionView } from '../mission-view.js';
import { OFFICIAL_MISSIONS } from './index.js';

/** Each mission in each of its variants, as the options and forces that start it. */
const GAMES = OFFICIAL_MISSIONS.flatMap((mission) => {
  const { id, sides } = missionView(mission);
  return [0, 1]
    .filter((index) => sides.some(({ variants }) => variants[index]))
    .map((index) => {
      const chosen = sides.map(({ variants }) => variants[index] ?? variants[0]!);
      const forces = Object.fromEntries(sides.map((side, seat) => [side.id, { variant: chosen[seat]!.id }]));
      const options = Object.assign({}, ...chosen.map((variant) => variant.options));
      return {
        mission: id,
        name: `${id} ${chosen.map((variant) => variant.id)} ${options.points ?? ''}`,
        seats: sides.map((side) => side.id),
        forces,
        options,
      };
    });
});

const out = (ship, edge) =>
  ({ left: { x: -100, y: ship.pose.y }, top: { x: ship.pose.x, y: 1014 }, bottom: { x: ship.pose.x, y: -100 } })[edge];
const nearest = (ship, things) =>
  things
    .map(({ pose }) => pose)
    .sort(
      (a, b) => Math.hypot(a.x - ship.pose.x, a.y - ship.pose.y) - Math.hypot(b.x - ship.pose.x, b.y - ship.pose.y),
    )[0];
const pieces = (view, kind) => view.pieces.filter((piece) => piece.kind === kind);

/** Everyone but the winner flies off the left edge; `goal` steers the winner's ships. */
const rout = (winner: string, goal: Plan['goal'] = () => undefined, take: Plan['take'] = {}): Plan => ({
  goal: (ship, view) => (ship.side === winner ? goal(ship, view) : out(ship, 'left')),
  take,
});

/** The winner's ships clear the way for its token ship, and the enemy's leave. */
const escort = (winner: string) => rout(winner, (ship) => out(ship, ship.pilot ? 'left' : 'top'));

/** Where it is not enough for the enemy to flee. */
const PLANS: Record<string, Plan> = {
  'political-escort rebel': escort('rebel'),
  'asteroid-run rebel': rout('rebel', (ship, { round }) => (round >= 5 ? out(ship, 'top') : undefined)),
  'dark-whispers imperial': rout(
    'imperial',
    (ship, view) =>
      ship.id === 'imperial-1' ? (nearest(ship, pieces(view, 'satellite')) ?? out(ship, 'top')) : out(ship, 'left'),
    { scan: null },
  ),
  'den-of-thieves rebel': rout('rebel', (ship) => (ship.marks.smuggler ? { x: 457, y: 300 } : out(ship, 'left')), {
    steal: null,
  }),
  'undeniable-assets imperial': rout(
    'imperial',
    (ship, view) => {
      if (ship.ship !== 'lambdaclassshuttle') return out(ship, 'top');
      return ship.marks.passenger! >= 3
        ? out(ship, ship.pose!.x < ship.pose!.y ? 'left' : 'bottom')
        : nearest(
            ship,
            view.ships.filter(({ pilot, marks }) => !pilot && marks.passenger),
          );
    },
    {
      rescue: ({ input }: any, view) =>
        Math.min(input.max, view.ships.find(({ id }) => id === view.active)!.marks.passenger ? 1 : 3),
    },
  ),
  'jump-to-subspace rebel': rout(
    'rebel',
    (ship, view) => {
      const { x, y } = pieces(view, 'escape-pod')[0].pose;
      return { x: x + (Number(ship.id.at(-1)) % 2 ? -70 : 70), y: Math.max(120, y) };
    },
    { 'jump-start': null },
  ),
  'get-in-get-out rebel': rout(
    'rebel',
    (ship, view) =>
      ship.marks.cache === 3
        ? out(ship, 'left')
        : nearest(
            ship,
            view.pieces.filter(({ token }) => token),
          ),
    { pickup: null },
  ),
  'rendezvous rebel': rout('rebel', (ship, view) => {
    const token = view.pieces.find(({ id }) => ship.marks[id]);
    return token ? { x: token.pose.x, y: 960 } : out(ship, 'left');
  }),
  'pursuit rebel': rout('rebel', (ship) => out(ship, 'bottom')),
  'rescue resistance': escort('resistance'),
};

describe.each(GAMES)('$name', ({ name: _, ...setup }) => {
  it.each(setup.seats)('can be played from set-up to a victory for %s', (winner) => {
    // Blanks keep the obstacles harmless; only the smuggler needs crits.
    const dice = Array(500).fill(winner === 'rebel' && setup.mission === 'den-of-thieves' ? 'crit' : 'blank');
    const { game } = referee.start({ ...setup, seed: 'whole game', sandbox: { dice } });
    collude(game, PLANS[`${setup.mission} ${winner}`] ?? rout(winner));
    expect(game.state.result).toMatchObject({ winners: [winner], reason: 'objective' });
  });

  it('survives random play, and tells a spectator no face-down value', () => {
    const { game } = referee.start({ ...setup, seed: setup.mission, options: { ...setup.options, maxRounds: 4 } });
    const watch = () => {
      const { ships, pieces: onTable } = game.view([]);
      expect([...ships, ...onTable].filter(({ token }) => token && !token.faceUp && 'value' in token)).toEqual([]);
    };
    expect(playAtRandom(game, 1, { watch })).toBeGreaterThan(5);
  });
});

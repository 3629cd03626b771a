import { FACTIONS } from '../catalog/index.js';
import { type Game, movePiece, offer, type SideId, wording } from '../core/index.js';
import { type Edge, RANGE_BAND, shifted } from '../geometry/index.js';
import { AWAY_FROM, band, inset, type Objective, OPPOSITE, sizeOf } from '../play/index.js';
import { FORMATS, type XwsSquad } from '../squad/index.js';
import {
  aloud,
  always,
  anySquad,
  askSide,
  beforeForces,
  built,
  deployBySkill,
  middleOf,
  mission,
  obstacleSet,
  placeObstacles,
  placeShips,
  SAMPLES,
  shipsSeen,
  site,
  slot,
  squadOf,
  STANDARD_AREA,
  strewObstacles,
  times,
} from './kit/index.js';
import { scoreMatch, scoreOf, scoresOf, survivorsOf, withMargins } from './kit/scoring.js';
import type { Mission, Task, Variant } from './mission.js';

/** What sets one kind of dogfight apart from another. */
interface Format extends Pick<Mission, 'id' | 'name' | 'summary' | 'area'> {
  limit: number;
  forces: Record<'red' | 'blue', Variant>;
  /** How many obstacles a squad brings, and how many it places in one turn. */
  obstacles: { brought: number; inTurn: number };
  /** The depth of each side's zone, in range bands. */
  depth: number;
  texts: { setUp: string; scoring: string };
}

const outscore = (id: SideId, enemy: SideId, limit: number): Objective => ({
  id: `destroy-${enemy}-ships`,
  side: id,
  text: `Destroy every ${enemy} ship, or lead on points when the last round ends.`,
  progress: (game) => ({ done: scoreOf(game, id, limit), needed: Math.max(limit, game.side(enemy).points) }),
});

const isOver = (game: Game): boolean =>
  game.state.round >= Number(game.state.options.maxRounds) ||
  game.sideOrder.some((id) => survivorsOf(game, id).length === 0);

/** Red always plays from the bottom and blue from the top, so it is the obstacles that turn. */
const chooseEdge: Task = (game) => {
  const { area, options, pieces } = game.state;
  if (options.chooseEdge !== true) return null;
  const chooser = game.sideOrder[1] ?? '';
  const own = chooser === 'red' ? 'bottom' : 'top';
  const turnTo = (edge: Edge): undefined => {
    const turn = { ...middleOf({ area }), heading: AWAY_FROM[own] - AWAY_FROM[edge] };
    for (const piece of edge === own ? [] : pieces) {
      const { x, y, heading } = piece.pose;
      movePiece(game, piece, shifted(turn, x - turn.x, y - turn.y, heading));
    }
  };
  const edges: Edge[] = [own, OPPOSITE[own], ...(area.width === area.height ? (['left', 'right'] as const) : [])];
  return askSide(
    game,
    chooser,
    aloud(wording('choose-edge', 'Choose your edge')),
    edges.map((edge) => offer(edge, `The ${edge} edge`, () => turnTo(edge))),
  );
};

function dogfightOf({ limit, forces, obstacles, depth, texts, ...sheet }: Format): Mission {
  const sites = {
    obstacles: site('Obstacles, beyond Range 1 of each other.', inset(sheet.area, 2 * RANGE_BAND)),
    red: site('Red ships.', band(sheet.area, 'bottom', depth * RANGE_BAND)),
    blue: site('Blue ships.', band(sheet.area, 'top', depth * RANGE_BAND)),
  };
  /** The squad's own obstacles, made up from a core set's where it names too few. */
  const broughtBy = (game: Game, id: SideId, spares: string): string[] =>
    [...new Set([...game.side(id).obstacles, ...obstacleSet(spares)])].slice(0, obstacles.brought);
  return mission({
    ...sheet,
    sides: (['red', 'blue'] as const).map((id) => ({ id, factions: FACTIONS, variants: () => [forces[id]] })),
    options: {
      chooseEdge: {
        type: 'boolean',
        default: false,
        description:
          'Once the obstacles are down, the side without initiative chooses its edge, and the table is turned to suit.',
      },
      finalSalvo: {
        type: 'boolean',
        default: false,
        description: 'Break a tie by rolling the dice of the surviving primary weapons.',
      },
    },
    sites,
    setUp: {
      obstacles: placeObstacles({
        pool: (game) => [...broughtBy(game, 'red', 'coreasteroid'), ...broughtBy(game, 'blue', 'core2asteroid')],
        inTurn: obstacles.inTurn,
        site: sites.obstacles,
        apart: 1,
      }),
      edge: chooseEdge,
      'before-forces': beforeForces,
      'huge-ships': deployBySkill(sites, (ship) => sizeOf(ship) === 'huge'),
      forces: deployBySkill(sites),
    },
    rules: {
      'set-up': { text: `The cheaper squad chooses who has initiative. ${texts.setUp}` },
      ending: {
        text: 'The game ends with the round in which a side loses its last ship, or with the last round.',
        hooks: {
          roundOver: always(
            ({ game }) => scoreMatch({ limit, finalSalvo: game.state.options.finalSalvo === true }),
            ({ game }) => isOver(game),
          ),
        },
      },
      scoring: { text: texts.scoring },
    },
    objectives: [outscore('red', 'blue', limit), outscore('blue', 'red', limit)],
    endsItself: true,
    hints: (view) => [
      ...strewObstacles(view, 1),
      ...(['red', 'blue'] as const).map((id) =>
        placeShips(id, {
          near: shipsSeen(view, id)[0]?.pose ?? middleOf(view),
          spread: shipsSeen(view, id)[0] ? 70 : 500,
        }),
      ),
    ],
    scoreConcession: (game, winner) => withMargins(game, scoresOf(game, limit, game.opponentOf(winner)), limit),
  });
}

export const dogfight = dogfightOf({
  id: 'dogfight',
  name: 'Dogfight',
  summary: 'The standard game: two squads of up to 100 points fight among six obstacles until one is gone.',
  area: STANDARD_AREA,
  limit: 100,
  forces: { red: anySquad(100, SAMPLES.rebel), blue: anySquad(100, SAMPLES.imperial) },
  obstacles: { brought: 3, inTurn: 1 },
  depth: 1,
  texts: {
    setUp: 'Each squad brings three obstacles, and the sides take turns to place the six.',
    scoring:
      'A destroyed ship scores its cost, a large ship at half its hull and shields or less scores half, and a whole squad scores 100.',
  },
});

const epicSquad = (sample: XwsSquad): Variant =>
  built(
    'Any squad of up to 300 points and 5 epic points, with at most 12 small or 6 large ships of a type.',
    slot(300, sample, { changes: () => FORMATS.epic }),
  );

export const epicDogfight = dogfightOf({
  id: 'epic-dogfight',
  name: 'Epic Dogfight',
  summary: 'Two squads of up to 300 points, huge ships among them, fight on a table twice as wide.',
  area: { ...STANDARD_AREA, width: 2 * STANDARD_AREA.width },
  limit: 300,
  forces: {
    red: epicSquad(
      squadOf(
        'rebel',
        'cr90corvettefore singleturbolasers quadlasercannons gunneryteam sensorteam jainaslight',
        'cr90corvetteaft quadlasercannons engineeringteam',
        'gr75mediumtransport commsbooster brighthope',
        'lukeskywalker r2d2',
        'wedgeantilles',
        ...times(2, 'bluesquadronpilot'),
        'goldsquadronpilot ioncannonturret',
      ),
    ),
    blue: epicSquad(
      squadOf(
        'imperial',
        'raiderclasscorvettefore ioncannonbattery gunneryteam',
        'raiderclasscorvetteaft quadlasercannons singleturbolasers engineeringteam instigator',
        'gozanticlasscruiser duallaserturret dockingclamps',
        'darthvader',
        'howlrunner',
        'soontirfel',
        ...times(4, 'academypilot'),
      ),
    ),
  },
  obstacles: { brought: 6, inTurn: 2 },
  depth: 2,
  texts: {
    setUp:
      'Each squad brings six obstacles, and the sides take turns to place two. Huge ships are placed before all others.',
    scoring:
      'A destroyed ship or crippled section scores its cost, a large ship at half its hull and shields or less scores half, and a whole squad scores 300.',
  },
});

import { addPiece, AGAIN, Ask, Context, type Flow, Game, offer, type Ship, wording } from '../../core/index.js';
import { outlineOf, type Pose, RANGE_BAND } from '../../geometry/index.js';
import { isOn, obstaclesFor, pieceOffer, pilotOf, shipsInPlay, sufferObstacles } from '../../play/index.js';
import {
  addToTally,
  always,
  around,
  askSide,
  beforeForces,
  beyond,
  built,
  deploy,
  destroyAll,
  eachShip,
  EDGES,
  inReserve,
  isMarked,
  markedShips,
  middleOf,
  mission,
  near,
  obstacleSet,
  placeObstacles,
  placeShips,
  preset,
  script,
  setMark,
  shipCount,
  shipsSeen,
  side,
  site,
  sizeOnly,
  slot,
  squadOf,
  strewObstacles,
  times,
} from '../kit/index.js';
import type { Task } from '../mission.js';

const BACKUP_IN_ROUND = 3;
const CLOUDS = obstacleSet('vt49decimatordebris');

const SITES = {
  asteroids: site('Asteroids, beyond Range 1 of each other.', beyond(0)),
  rebel: site('The two Rebel ships that the Imperials choose.', near('bottom', 1)),
  imperial: site('Imperial ships.', near('left', 1), near('right', 1)),
  backup: site('The other two Rebel ships.', ...EDGES.map((edge) => near(edge, 1))),
};

const DECIMATOR = 'rearadmiralchiraneau ruthlessness ysanneisard iontorpedoes dauntless';
const ESCORTS = times(2, 'academypilot');

const isDecimator = (ship: Ship): boolean => pilotOf(ship)?.ship === 'vt49decimator';

/** A match stored in format 1 has its kills in a note. */
const isDecimatorsKill = (game: Game, { id, destroyedBy: by }: Ship): boolean =>
  by ? by !== id && isDecimator(game.ship(by)) : game.state.notes[`last-hit:${id}`] === true;

const chooseVanguard: Task = (game) => {
  const ships = inReserve(game, 'rebel');
  const offers = ships
    .filter((ship) => !isMarked(ship, 'vanguard') && markedShips(game, 'vanguard').length < 2)
    .map((ship) =>
      offer(
        ship.id,
        ship.name,
        () => {
          setMark(game, ship, 'vanguard', 1);
          return AGAIN;
        },
        { target: ship.id },
      ),
    );
  return askSide(game, 'imperial', wording('choose-vanguard', 'Choose a Rebel ship to start in play'), offers);
};

/** There are three tokens. Only once all are on the table does a shape come again. */
function cloudsLeft(game: Game): string[] {
  const uses = (cloud: string): number => game.state.pieces.filter(({ shape }) => shape === cloud).length;
  return CLOUDS.filter((cloud) => uses(cloud) === Math.min(...CLOUDS.map(uses)));
}

function placeWreckage({ game, self: victim }: Context<unknown>): Ask {
  const siting = {
    ...around(outlineOf(victim), 0, RANGE_BAND, `It must cover part of where ${victim.name} was`),
    overShips: true,
  };
  const offers = cloudsLeft(game).flatMap((shape) => {
    const cloud = { kind: 'debris', obstacle: 'debris' as const, shape };
    const place = (pose: Pose): Flow => {
      const piece = addPiece(game, { ...cloud, pose });
      addToTally(game, 'wrecks');
      const caught = shipsInPlay(game).filter(
        (ship) => isOn(game, ship, piece) && obstaclesFor(game, ship).includes(piece),
      );
      return caught.map(({ id }) => sufferObstacles(game, { ship: id, obstacles: [piece.id] }));
    };
    return pieceOffer(game, cloud, siting, place) ?? [];
  });
  return askSide(
    game,
    'imperial',
    wording('place-wreck', `Place the wreck of ${victim.name}`, { target: victim.id }),
    offers,
    'place',
  );
}

export const interdiction = mission({
  id: 'interdiction',
  name: 'Interdiction',
  summary: 'Mission 11. A Decimator catches two Rebel fighters, and two more are three rounds away.',
  sides: [
    side(
      'rebel',
      built(
        '100 points, in exactly four small ships.',
        slot(
          100,
          squadOf(
            'rebel',
            'lukeskywalker',
            'biggsdarklighter',
            'bluesquadronpilot',
            'goldsquadronpilot ioncannonturret',
          ),
          { demands: [shipCount(4, 4), sizeOnly('small')] },
        ),
      ),
    ),
    side(
      'imperial',
      preset('Rear Admiral Chiraneau and two Academy Pilots.', squadOf('imperial', DECIMATOR, ...ESCORTS)),
      {
        ...built(
          'One VT-49 Decimator of up to 60 points. Two Academy Pilots come with it.',
          slot(60, squadOf('imperial', DECIMATOR), {
            demands: [
              shipCount(1, 1),
              eachShip('it must be a VT-49 Decimator', ({ pilot }) => pilot.ship === 'vt49decimator'),
            ],
          }),
        ),
        listed: [{ xws: squadOf('imperial', ...ESCORTS) }],
      },
    ),
  ],
  sites: SITES,
  setUp: {
    asteroids: placeObstacles({ pool: obstacleSet('coreasteroid'), by: ['imperial'], site: SITES.asteroids, apart: 1 }),
    'before-forces': beforeForces,
    vanguard: chooseVanguard,
    rebels: deploy('rebel', SITES.rebel, { only: (ship) => isMarked(ship, 'vanguard') }),
    imperials: deploy('imperial', SITES.imperial),
  },
  rules: {
    annihilation: {
      text: 'When the Decimator destroys a ship of either side, the Imperials put a debris cloud of their choice over part of where it was.',
      hooks: {
        shipRemoved: always(
          (context) => placeWreckage(context),
          ({ game, self, event }) => !event.fled && isDecimatorsKill(game, self),
        ),
      },
    },
    backup: {
      text: 'The other two Rebel ships arrive at any edges at the end of round 3.',
      hooks: {
        roundOver: script({ arrive: deploy('rebel', SITES.backup) }, ({ state }) => state.round >= BACKUP_IN_ROUND),
      },
    },
  },
  objectives: [destroyAll('rebel', 'imperial'), destroyAll('imperial', 'rebel')],
  hints: (view) => [
    // A wreck has rules of its own.
    ...(view.phase === 'setup' ? strewObstacles(view, 1) : []),
    placeShips('rebel', {
      near: shipsSeen(view, 'imperial')[0]?.pose ?? middleOf(view),
      spread: 450,
      toward: middleOf(view),
    }),
    placeShips('imperial', { near: { x: 0, y: middleOf(view).y }, spread: 150, toward: middleOf(view) }),
  ],
});

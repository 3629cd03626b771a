import { Context, type Flow, Game, type Piece, removePiece, type Ship, shuffled } from '../../core/index.js';
import { distanceBetween } from '../../geometry/index.js';
import { equipUpgrade, gainToken, isOn, pilotOf, rangeToPiece, shipsInPlay, sufferDamage } from '../../play/index.js';
import {
  addToTally,
  always,
  beforeForces,
  beyond,
  built,
  carries,
  type Demand,
  demand,
  deploy,
  destroyAll,
  eachShip,
  hideToken,
  middleOf,
  mission,
  near,
  obstacleSet,
  obstaclesIn,
  obstaclesSeen,
  onPiece,
  placeObstacles,
  placeShips,
  prefer,
  preset,
  prize,
  removeHiddenToken,
  revealToken,
  shipCount,
  shipsSeen,
  shows,
  side,
  site,
  slot,
  squadOf,
  strewObstacles,
  tallied,
  tallyOf,
  times,
  visit,
} from '../kit/index.js';
import type { Task } from '../mission.js';

const TOKENS_HIDDEN = ['operative', ...times(5, 'explosives')];
const REVEALED_IN_ROUND = 2;
const CAPTURED_IN_ROUND = 5;

const SITES = {
  obstacles: site('Any six obstacles, beyond Range 1 of each other.', beyond(2)),
  imperial: site('Imperial ships.', near('top', 1)),
  rebel: site('The Ghost, with the Phantom docked.', near('bottom', 1)),
};

const SPECTRES = squadOf(
  'rebel',
  'kananjarrus reinforceddeflectors dorsalturret ezrabridger chopper ghost',
  'attackshuttle/herasyndulla predator phantom',
);
const INQUISITOR = 'theinquisitor deadeye homingmissiles tiev1 guidancechips';

const titled = (ship: string, title: string, message: string): Demand =>
  demand(message, (entries) => entries.some((entry) => entry.pilot.ship === ship && carries(entry, title)));

const isPhantom = (ship: Ship): boolean => ship.side === 'rebel' && pilotOf(ship)?.ship === 'attackshuttle';
const hasOperative = (game: Game): boolean => tallyOf(game, 'operative-aboard') > 0;

const hideTokens: Task = (game) => {
  const values = shuffled(game.state.chance, TOKENS_HIDDEN);
  return obstaclesIn(game).map((piece, index) => hideToken(game, piece, 'sabotage', values[index] ?? ''));
};

function pickUp({ game, self }: Context<unknown>, hideout: Piece): Flow {
  removeHiddenToken(game, hideout);
  addToTally(game, 'operative-aboard');
  const charges = obstaclesIn(game).filter((piece) => shows(piece, 'explosives'));
  const caught = shipsInPlay(game).filter((ship) => charges.some((charge) => rangeToPiece(game, ship, charge) === 1));
  for (const charge of charges) removePiece(game, charge);
  return [
    ['sabinewren', 'thermaldetonators'].map((xws) => equipUpgrade({ ship: self.id, xws })),
    caught.map(({ id: ship }) => [
      sufferDamage({ ship, hits: 1, cause: 'rule' }),
      gainToken({ ship, token: 'stress' }),
    ]),
  ];
}

export const sabotage = mission({
  id: 'sabotage',
  name: 'Sabotage',
  summary:
    'Mission 15. The Phantom has five rounds to find an operative among mined obstacles, while the Ghost holds off the Inquisitor.',
  initiative: 'rebel',
  sides: [
    side(
      'rebel',
      preset('Kanan Jarrus in the Ghost and Hera Syndulla in the Phantom.', SPECTRES),
      built(
        '79 points: just a VCX-100 with the Ghost title and an Attack Shuttle with the Phantom title, and no Sabine Wren.',
        slot(79, SPECTRES, {
          demands: [
            shipCount(2, 2),
            titled('vcx100', 'ghost', 'This squad needs a VCX-100 with the Ghost title'),
            titled('attackshuttle', 'phantom', 'This squad needs an Attack Shuttle with the Phantom title'),
            eachShip(
              'Sabine Wren is the operative, so cannot be in the squad',
              (entry) => entry.pilot.xws !== 'sabinewren' && !carries(entry, 'sabinewren'),
            ),
          ],
        }),
      ),
    ),
    side(
      'imperial',
      preset(
        'The Inquisitor and four Obsidian Squadron Pilots.',
        squadOf('imperial', INQUISITOR, ...times(4, 'obsidiansquadronpilot')),
      ),
      built(
        '79 points, in at least five ships.',
        slot(79, squadOf('imperial', 'theinquisitor tiev1', ...times(4, 'obsidiansquadronpilot')), {
          demands: [shipCount(5)],
        }),
      ),
    ),
  ],
  sites: SITES,
  setUp: {
    obstacles: placeObstacles({
      pool: obstacleSet(''),
      count: TOKENS_HIDDEN.length,
      by: ['imperial'],
      site: SITES.obstacles,
      apart: 1,
    }),
    tokens: hideTokens,
    'before-forces': beforeForces,
    imperials: deploy('imperial', SITES.imperial),
    rebels: deploy('rebel', SITES.rebel),
  },
  rules: {
    operative: {
      text: "One obstacle hides the operative and five hide explosives; all are revealed as round 2 starts. From then until the pickup, the Phantom ignores the operative's obstacle.",
      hooks: {
        startOfPlanning: always(
          ({ game }) => obstaclesIn(game).map((piece) => revealToken(game, piece)),
          ({ game }) => game.state.round >= REVEALED_IN_ROUND,
        ),
        ignoresObstacles: ({ self, event }) => isPhantom(self) && shows(event.piece, 'operative'),
      },
    },
    pickup: {
      text: "Pickup action: the Phantom, on the operative's obstacle, equips Sabine Wren and Thermal Detonators. Each ship at Range 1 of any explosives then suffers one damage and one stress, and those obstacles are removed.",
      hooks: {
        action: onPiece({
          id: 'pickup',
          label: 'Pick up the operative on',
          on: ({ game, self }) =>
            obstaclesIn(game).filter(
              (piece) =>
                isPhantom(self) &&
                game.state.phase === 'activation' &&
                shows(piece, 'operative') &&
                isOn(game, self, piece),
            ),
          does: pickUp,
        }),
      },
    },
    deadline: {
      text: 'The operative is captured if round 5 ends with no pickup.',
      hooks: {
        roundOver: always(
          ({ game }) => addToTally(game, 'operative-captured'),
          ({ game }) => game.state.round >= CAPTURED_IN_ROUND && !hasOperative(game),
        ),
      },
    },
  },
  objectives: [
    destroyAll('rebel', 'imperial'),
    {
      id: 'operative-captured',
      side: 'imperial',
      text: 'Prevent the pickup for five rounds.',
      progress: tallied('operative-captured', 1),
    },
    { ...destroyAll('imperial', 'rebel'), text: 'Destroy the Ghost and the Phantom.' },
  ],
  hints: (view) => {
    const hideouts = obstaclesSeen(view).filter(({ token }) => token?.value === 'operative');
    return [
      visit('attackshuttle', hideouts, { toAct: true, urgency: 3, over: hideouts.map(({ id }) => id) }),
      hideouts.length > 0 && prize(shipsSeen(view, 'attackshuttle'), 2),
      prefer('pickup', 10),
      prefer('card:ghost', (_, ghost) =>
        hideouts.some(
          ({ pose }) => view.round >= CAPTURED_IN_ROUND - 2 || distanceBetween(pose, ghost?.pose ?? pose) < 250,
        )
          ? 1
          : -1,
      ),
      ...strewObstacles(view, 1),
      placeShips(() => true, { near: middleOf(view), spread: 430 }),
    ];
  },
});

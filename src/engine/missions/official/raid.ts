import { Game, isFlying, type Piece, removePiece, type Ship } from '../../core/index.js';
import { gainToken, rangeToPiece } from '../../play/index.js';
import {
  addToTally,
  always,
  anySquad,
  apartFrom,
  atSatellite,
  beforeForces,
  beyond,
  built,
  cleared,
  clearOf,
  deploy,
  destroyAll,
  flyingFor,
  isDestroyed,
  isFullSize,
  markedShips,
  middleOf,
  mission,
  near,
  obstacleSet,
  obstaclesIn,
  piecesOf,
  piecesSeen,
  pilotNamed,
  placeObstacles,
  placeShips,
  placeTokens,
  POINTS_OPTION,
  prefer,
  REPLACEMENT_DUE,
  replacements,
  sampleFor,
  SATELLITE,
  shipCount,
  shipsOf,
  side,
  site,
  slot,
  strewObstacles,
  tallied,
  tallyOf,
  visit,
} from '../kit/index.js';

const LAST_ROUND = 8;

const SITES = {
  middle: site(
    'Three asteroids beyond Range 2 of each other, satellites beyond Range 1 of all those, and Resistance ships.',
    beyond(0, 3),
  ),
  'first-order': site('First Order ships, at the top and the bottom by turns.', near('top', 1), near('bottom', 1)),
  reinforcement: site('The Resistance reinforcement.', near('bottom', 1)),
};

const satellites = (game: Game): Piece[] => piecesOf(game, SATELLITE);
const resistance = (game: Game): Ship[] => shipsOf(game, 'resistance');
const isHelpOwed = (game: Game): boolean => tallyOf(game, 'reinforcement-called') === 0;

export const raid = mission({
  id: 'raid',
  name: 'Raid',
  summary: 'Mission F2. The Resistance must keep one satellite of an array alive for eight rounds.',
  options: POINTS_OPTION,
  initiative: 'first-order',
  sides: [
    side('resistance', (options) => anySquad(Number(options.points), sampleFor('resistance', options))),
    side('first-order', (options) =>
      built(
        `${Number(options.points)} points, in at least two ships.`,
        slot(Number(options.points), sampleFor('firstOrder', options), { demands: [shipCount(2)] }),
      ),
    ),
  ],
  sites: SITES,
  pieces: [SATELLITE],
  setUp: {
    asteroids: placeObstacles({
      pool: obstacleSet('core2asteroid'),
      count: 3,
      by: ['first-order'],
      site: SITES.middle,
      apart: 2,
    }),
    satellites: placeTokens(SATELLITE, {
      count: ({ state }) => (isFullSize(state.options) ? 5 : 4),
      by: 'resistance',
      site: (game) => ({ ...SITES.middle, spacing: [clearOf(game, obstaclesIn(game), 1)] }),
      apart: 1,
    }),
    'before-forces': beforeForces,
    'first-order': deploy('first-order', (game) => ({
      zone: [near(flyingFor(game, 'first-order').length % 2 === 0 ? 'top' : 'bottom', 1)],
    })),
    resistance: deploy('resistance', (game) => ({ ...SITES.middle, spacing: [clearOf(game, satellites(game), 0)] })),
  },
  rules: {
    jamming: {
      text: 'There are four satellites, or five at 100 points. As Combat starts, each First Order ship at Range 1 of any receives one stress token.',
      hooks: {
        startOfCombat: always(({ game }) =>
          flyingFor(game, 'first-order')
            .filter((ship) => satellites(game).some((satellite) => rangeToPiece(game, ship, satellite) === 1))
            .map(({ id }) => gainToken({ ship: id, token: 'stress' })),
        ),
      },
    },
    sabotage: {
      text: 'In place of attacking, a First Order ship removes a satellite that it is on, or that a Resistance ship which it is touching is on.',
      hooks: {
        insteadOfAttacking: atSatellite('first-order', {
          id: 'sabotage',
          label: 'Sabotage',
          does: ({ game }, satellite) => {
            removePiece(game, satellite);
            addToTally(game, 'satellites-sabotaged');
          },
        }),
      },
    },
    reinforcement: replacements({
      text: 'The first round in which the Resistance loses a ship ends with the arrival of one Blue Squadron Novice.',
      side: 'resistance',
      earnedBy: (game) => isHelpOwed(game) && markedShips(game, REPLACEMENT_DUE).length === 0,
      tally: 'reinforcement-called',
      pilot: pilotNamed('bluesquadronnovice'),
      zones: { bottom: SITES.reinforcement.zone },
      required: true,
    }),
    transmission: {
      text: 'The transmission is sent if round 8 ends with a Resistance ship and a satellite in play.',
      hooks: {
        roundOver: always(
          ({ game }) => addToTally(game, 'transmission-sent'),
          ({ game }) =>
            game.state.round >= LAST_ROUND && satellites(game).length > 0 && resistance(game).some(isFlying),
        ),
      },
    },
  },
  objectives: [
    destroyAll('resistance', 'first-order'),
    {
      id: 'transmission-sent',
      side: 'resistance',
      text: 'Have a ship and a satellite left at the end of round 8.',
      progress: tallied('transmission-sent', 1),
    },
    {
      id: 'sabotage-satellites',
      side: 'first-order',
      text: 'Sabotage every satellite.',
      progress: cleared('satellites-sabotaged', SATELLITE),
      atOnce: true,
    },
    {
      ...destroyAll('first-order', 'resistance'),
      text: 'Destroy every Resistance ship, the reinforcement included.',
      progress: (game) => ({
        done: resistance(game).filter(isDestroyed).length,
        needed: resistance(game).length + Number(isHelpOwed(game)),
      }),
    },
  ],
  hints: (view) => {
    const targets = piecesSeen(view, SATELLITE.kind);
    return [
      visit('first-order', targets, { urgency: 1.5 }),
      prefer('sabotage', 10),
      ...strewObstacles(view, 2),
      placeShips('first-order', { near: middleOf(view), spread: 450 }),
      placeShips('resistance', { near: middleOf(view), spread: 200, spacing: [apartFrom(targets, 0)] }),
    ];
  },
});

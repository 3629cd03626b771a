import {
  findPiece,
  Game,
  isFlying,
  offer,
  type Offer,
  outlineOfPiece,
  pass,
  type Piece,
  removePiece,
  type Ship,
  wording,
} from '../../core/index.js';
import { disc, distanceBetween, type Pose, RANGE_BAND, shifted } from '../../geometry/index.js';
import { shipOffer, type Siting } from '../../play/index.js';
import {
  aloud,
  apartFrom,
  around,
  askSide,
  beforeForces,
  beyond,
  built,
  deploy,
  destroyed,
  eachShip,
  leave,
  middleOf,
  mission,
  near,
  nearestTo,
  obstacleSet,
  piecesOf,
  piecesSeen,
  placeObstacles,
  placePieces,
  placeShips,
  placeTokens,
  prefer,
  preset,
  prize,
  reaching,
  SAMPLES,
  script,
  shipCount,
  shipsOf,
  shipsSeen,
  side,
  site,
  slot,
  squadOf,
  strewObstacles,
} from '../kit/index.js';
import type { PieceKind, Task } from '../mission.js';
import type { Placing } from '../hints.js';

const MICROJUMP: PieceKind = { kind: 'microjump', shape: 'microjump', outline: disc(14.5) };

const SITES = {
  asteroids: site('Asteroids, beyond Range 1 of each other.', beyond(2)),
  microjumps: site('Microjump tokens, beyond Range 2 of each other.', beyond(0)),
  rebel: site('Rebel ships.', near('bottom', 1)),
};

const DENGAR = squadOf('scum', 'dengar rage plasmatorpedoes gonk r5p8 feedbackarray guidancechips punishingone');

const hunter = (game: Game): Ship[] => shipsOf(game, 'scum');

const atRangeOne = (game: Game, token: Piece): Siting =>
  around(outlineOfPiece(game, token), RANGE_BAND, 115, `It must be at Range 1 of ${token.id}`);

const chooseEntry: Task = (game) => {
  const offers = piecesOf(game, MICROJUMP).map(({ id }) =>
    offer(id, id, () => void (game.state.notes.entry = id), { target: id }),
  );
  return askSide(
    game,
    'rebel',
    aloud(wording('choose-entry', 'Choose the microjump token at which the JumpMaster starts')),
    offers,
  );
};

function entrySiting(game: Game): Siting {
  const token = findPiece(game, game.state.notes.entry as string);
  return token ? atRangeOne(game, token) : SITES.microjumps;
}

const jump: Task = (game) => {
  const ship = hunter(game).find(isFlying);
  const offers = piecesOf(game, MICROJUMP).flatMap((token): Offer[] => {
    const arrival = ship && shipOffer(game, ship, atRangeOne(game, token));
    if (!arrival) return [];
    const option = { ...arrival.option, id: `place:${token.id}`, label: `Jump to ${token.id}`, target: token.id };
    return [
      {
        ...arrival,
        option,
        take: (pose) => {
          leave(game, ship, 'away');
          removePiece(game, token);
          return arrival.take(pose);
        },
      },
    ];
  });
  return askSide(game, 'scum', wording('microjump', 'Make a microjump?'), [...offers, pass('Stay')], 'place');
};

export const payback = mission({
  id: 'payback',
  name: 'Payback',
  summary: 'Mission 16. One JumpMaster, with three microjumps plotted, takes on a whole Rebel squadron.',
  initiative: 'scum',
  sides: [
    side('rebel', built('100 points, in at least four ships.', slot(100, SAMPLES.rebel, { demands: [shipCount(4)] }))),
    side(
      'scum',
      preset('Dengar in the Punishing One.', DENGAR),
      built(
        'One JumpMaster 5000 of up to 56 points. It has the two torpedo slots and the salvaged astromech slot that errata later removed.',
        slot(56, DENGAR, {
          demands: [
            shipCount(1, 1),
            eachShip('it must be a JumpMaster 5000', ({ pilot }) => pilot.ship === 'jumpmaster5000'),
          ],
          changes: () => ({ slots: (_, bar) => [...bar, 'torpedo', 'torpedo', 'samd'] }),
        }),
      ),
    ),
  ],
  sites: SITES,
  pieces: [MICROJUMP],
  setUp: {
    asteroids: placeObstacles({ pool: obstacleSet('coreasteroid'), site: SITES.asteroids, apart: 1 }),
    microjumps: placeTokens(MICROJUMP, { count: 3, by: 'scum', site: SITES.microjumps, apart: 2 }),
    'before-forces': beforeForces,
    rebels: deploy('rebel', SITES.rebel),
    entry: chooseEntry,
    scum: deploy('scum', entrySiting),
  },
  rules: {
    entry: { text: 'The JumpMaster starts at Range 1 of a microjump token that the Rebels choose.' },
    microjump: {
      text: 'At the end of a round it may jump to Range 1 of any microjump token, which is used up. It sheds its tokens and all locks, and keeps its shields, damage and conditions.',
      hooks: { roundOver: script({ jump }) },
    },
  },
  objectives: [
    { id: 'destroy-jumpmaster', side: 'rebel', text: 'Destroy the JumpMaster.', progress: destroyed(hunter) },
    {
      id: 'destroy-three-rebels',
      side: 'scum',
      text: 'Destroy three Rebel ships.',
      progress: destroyed((game) => shipsOf(game, 'rebel'), 3),
    },
  ],
  hints: (view) => {
    const rebels = shipsSeen(view, 'rebel');
    // The Rebels that could have a shot there next round.
    const crowdAt = ({ pose }: { pose: Pose }): number =>
      rebels.filter((rebel) => distanceBetween(shifted(rebel.pose, 0, 200), pose) < 330).length;
    const tokens = piecesSeen(view, MICROJUMP.kind);
    const [ship] = shipsSeen(view, 'scum');
    return [
      ...tokens.map((token) =>
        prefer(`place:${token.id}`, ship && crowdAt(ship) >= 2 ? crowdAt(ship) - crowdAt(token) - 1.5 : -1),
      ),
      ...tokens.map((token): Placing => ({
        type: 'placing',
        // The token that it starts at is not in the view, but the suggested pose is beside it.
        applies: ({ input, ship: id }) =>
          id?.startsWith('scum') === true && input?.type === 'pose' && nearestTo(input.default, tokens) === token,
        near: token.pose,
        spread: RANGE_BAND,
        toward: middleOf(view),
        rules: [reaching([token.outline], RANGE_BAND - 1, 'It must be at Range 1 of the token')],
      })),
      prize(shipsSeen(view, 'scum'), 2),
      ...strewObstacles(view, 1),
      placePieces(MICROJUMP.kind, { near: { x: 150 + 300 * tokens.length, y: 750 }, spacing: [apartFrom(tokens, 2)] }),
      placeShips('rebel', { near: middleOf(view), spread: 430 }),
    ];
  },
});

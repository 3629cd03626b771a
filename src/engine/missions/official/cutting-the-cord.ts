import {
  AGAIN,
  findPiece,
  type Flow,
  Game,
  isFlying,
  movePiece,
  offer,
  outlineOfPiece,
  outlinesOfPieces,
  pass,
  type Piece,
  reachOfPiece,
  removeFrom,
  type Ship,
  shuffled,
  wording,
} from '../../core/index.js';
import { type Edge, RANGE_BAND } from '../../geometry/index.js';
import {
  band,
  checkDestroyed,
  isOn,
  OPPOSITE,
  pieceOffer,
  rangeToPiece,
  removeDestroyed,
  settle,
  type Siting,
} from '../../play/index.js';
import {
  addMarks,
  addToTally,
  aloud,
  around,
  askSide,
  attackable,
  beyond,
  built,
  clearOf,
  demand,
  deploy,
  destroyAll,
  destroyed,
  EDGES,
  fortify,
  hideToken,
  isMarked,
  markedShips,
  middleOf,
  mission,
  near,
  obstacleSet,
  onPiece,
  piecesOf,
  piecesSeen,
  placeObstacles,
  placeShips,
  prefer,
  prize,
  reaching,
  removeHiddenToken,
  revealToken,
  script,
  setMark,
  shipsSeen,
  showToken,
  side,
  site,
  slot,
  squadOf,
  STANDARD_AREA,
  times,
  unfortify,
  visit,
} from '../kit/index.js';
import type { PieceKind, Task } from '../mission.js';
import { PROTOTYPE_FUNCTIONS } from './prototype-functions.js';

const FACILITY: PieceKind = {
  kind: 'facility',
  shape: 'coreasteroid0',
  obstacle: 'asteroid',
  side: 'imperial',
  stats: { agility: 4, hull: 3 },
};
const FUNCTIONS = ['hits-to-crits', 'extra-attack', 'attack-agility', 'hull', 'no-secondaries', 'all-green'];
const MOVES = 3;

const SITES = { facilities: site('Facilities, each after the first at Range 1-2 of another.', beyond(1)) };

const facilities = (game: Game): Piece[] => piecesOf(game, FACILITY);
const prototype = (game: Game): Ship[] => markedShips(game, 'prototype');
const rebelEdge = ({ state }: Game): Edge => state.notes.edge as Edge;

function chained(game: Game): Siting {
  const placed = outlinesOfPieces(game, facilities(game));
  return {
    ...SITES.facilities,
    rules: placed.length > 0 ? [reaching(placed, 2 * RANGE_BAND, 'It must be at Range 1-2 of another facility')] : [],
  };
}

/** The functions are listed in a secret order, so that taking the default gives nothing away. */
const assignFunctions: Task = (game) => {
  const left = game.state.notes.functions as string[];
  const facility = facilities(game).find(({ token }) => !token);
  if (!facility) return null;
  const assign = (value: string): Flow => {
    removeFrom(left, value);
    hideToken(game, facility, 'function', value, ['imperial']);
    return AGAIN;
  };
  const offers = left.map((value) =>
    offer(value, value.replaceAll('-', ' '), () => assign(value), { target: facility.id }),
  );
  return askSide(
    game,
    'imperial',
    wording('choose-function', `Choose the function of ${facility.id}`, { target: facility.id }),
    offers,
  );
};

const shiftFacilities: Task = (game) => {
  const moved = (game.state.notes.moved ?? []) as string[];
  const offers = facilities(game)
    .filter(({ id }) => moved.length < MOVES && !moved.includes(id))
    .flatMap((facility) => {
      const nearby = around(
        outlineOfPiece(game, facility),
        RANGE_BAND,
        2 * reachOfPiece(game, facility),
        'It must stay at Range 1 of where it was',
        beyond(1),
      );
      const others = facilities(game).filter((other) => other !== facility);
      const move = pieceOffer(game, facility, { ...nearby, spacing: [clearOf(game, others, 0)] }, (pose) => {
        game.state.notes.moved = [...moved, facility.id];
        movePiece(game, facility, pose);
        return AGAIN;
      });
      return move ?? [];
    });
  return askSide(game, 'rebel', wording('move-facility', 'Move a facility?'), [...offers, pass('Leave them')], 'place');
};

const chooseEdge: Task = (game) =>
  askSide(
    game,
    'rebel',
    aloud(wording('choose-edge', 'Choose your edge')),
    EDGES.map((edge) => offer(edge, `The ${edge} edge`, () => void (game.state.notes.edge = edge))),
  );

function imperialSiting(game: Game): Siting {
  const edge = rebelEdge(game);
  const depth = edge === 'left' || edge === 'right' ? STANDARD_AREA.width : STANDARD_AREA.height;
  return { zone: [band(STANDARD_AREA, OPPOSITE[edge], depth - 3 * RANGE_BAND)] };
}

function shutDown(game: Game, facility: Piece): Flow {
  unfortify(game, facility);
  removeHiddenToken(game, facility);
  facility.kind = 'asteroid';
  delete facility.side;
  addToTally(game, 'facilities-destroyed');
  return [prototype(game).map(({ id }) => checkDestroyed({ ship: id })), removeDestroyed({})];
}

const facilitiesUnder = (game: Game, ship: Ship): Piece[] =>
  facilities(game).filter((facility) => isOn(game, ship, facility));
const saboteur = (game: Game): Ship | undefined => markedShips(game, 'operative-deployed').find(isFlying);

const inspect: Task = (game) => {
  const ship = saboteur(game);
  const offers = (ship ? facilitiesUnder(game, ship) : []).map((facility) =>
    offer(
      facility.id,
      facility.id,
      () => {
        game.state.notes.inspected = facility.id;
        showToken(game, facility, 'rebel');
      },
      { target: facility.id },
    ),
  );
  return askSide(game, 'rebel', wording('choose-facility', 'Choose the facility that the operative enters'), offers);
};

const sabotage: Task = (game) => {
  const ship = saboteur(game);
  if (!ship) return null;
  const facility = facilitiesUnder(game, ship).find(({ id }) => id === game.state.notes.inspected);
  const withdraw = (): undefined => setMark(game, ship, 'operative-deployed', 0);
  const recall = offer('recall', 'Take the operative back', () => {
    withdraw();
    addMarks(game, ship, 'operative');
  });
  const destroy =
    facility &&
    offer('destroy', `Spend the operative to destroy ${facility.id}`, () => {
      withdraw();
      return [shutDown(game, facility), settle(game)];
    });
  return askSide(
    game,
    'rebel',
    wording('sabotage-facility', 'Sabotage the facility?'),
    destroy ? [recall, destroy] : [recall],
  );
};

export const cuttingTheCord = mission({
  id: 'cutting-the-cord',
  name: 'Cutting the Cord',
  summary:
    'Mission 7. An Imperial prototype draws its powers from six hidden facilities. The Rebels must cut them off and bring it down.',
  initiative: 'rebel',
  sides: [
    side(
      'rebel',
      built(
        '110 points, with one ship marked "operative", which carries two.',
        slot(110, squadOf('rebel', 'chewbacca', 'lukeskywalker r2d2', 'wedgeantilles'), { marks: { operative: 0 } }),
      ),
    ),
    side(
      'imperial',
      built(
        '100 points, with one pilot that is not unique marked "prototype".',
        slot(100, squadOf('imperial', 'onyxsquadronpilot', 'howlrunner', ...times(4, 'academypilot')), {
          marks: { prototype: 0 },
          demands: [
            demand(
              'The prototype cannot have a unique pilot',
              (entries, marks) => !entries.some(({ index, pilot }) => index === marks.prototype && pilot.unique),
            ),
          ],
        }),
      ),
    ),
  ],
  sites: SITES,
  pieces: [FACILITY],
  setUp: {
    prepare: (game) => {
      game.state.notes.functions = shuffled(game.state.chance, FUNCTIONS);
      return markedShips(game, 'operative').map((ship) => setMark(game, ship, 'operative', 2));
    },
    facilities: placeObstacles({
      pool: obstacleSet('coreasteroid'),
      as: FACILITY,
      by: ['imperial'],
      site: chained,
      apart: 0,
    }),
    functions: assignFunctions,
    shift: shiftFacilities,
    fortify: (game) => facilities(game).map((facility) => fortify(game, facility, FACILITY)),
    edge: chooseEdge,
    imperials: deploy('imperial', imperialSiting),
    rebels: deploy('rebel', (game) => ({ zone: [near(rebelEdge(game), 2)] })),
  },
  rules: {
    'set-up': {
      text: 'The Imperials hide a function on each facility. The Rebels may move three facilities up to Range 1, and then choose any edge: they start within Range 2 of it, and the Imperials beyond Range 3.',
    },
    facilities: attackable({
      text: 'A facility is an asteroid that the Rebels can lock and attack: hull 3, and agility 4, or 2 once its function is face up. Destroyed, it loses its function and stays as an asteroid.',
      counters: () => 1,
      destroyed: shutDown,
    }),
    exposure: {
      text: 'Bombs and splash damage hurt facilities as they would ships.',
      hooks: {
        agility: (agility, { game, self }) =>
          self.fixture && findPiece(game, self.id)?.token?.faceUp ? agility - 2 : agility,
        takesSplashDamage: ({ self }) => self.fixture === true,
      },
    },
    operatives: {
      text: "After a maneuver that ends on a facility, the operatives' ship may deploy one. It skips that damage roll, and has agility 0 until the End phase. The Rebels then see the function, and spend the operative to destroy the facility or take it back.",
      hooks: {
        afterManeuver: {
          mode: 'may',
          id: 'deploy-operative',
          label: 'Deploy an operative',
          when: ({ game, self }) =>
            isMarked(self, 'operative') &&
            !isMarked(self, 'operative-deployed') &&
            facilitiesUnder(game, self).length > 0,
          do: ({ game, self }) => {
            addMarks(game, self, 'operative', -1);
            setMark(game, self, 'operative-deployed', 1);
          },
        },
        obstacleDamage: (results, { game, self, event }) =>
          isMarked(self, 'operative-deployed') && facilitiesUnder(game, self)[0] === event.piece ? [] : results,
        agility: (agility, { self }) => (isMarked(self, 'operative-deployed') ? -Infinity : agility),
        startOfEnd: script({ inspect, sabotage }),
      },
    },
    sync: {
      text: 'Sync action, for the prototype only: turn the function of a facility at Range 1 face up. It then works at any distance.',
      hooks: {
        action: onPiece({
          id: 'sync',
          label: 'Sync with',
          on: ({ game, self }) =>
            facilities(game).filter(
              (piece) =>
                isMarked(self, 'prototype') && piece.token?.faceUp === false && rangeToPiece(game, self, piece) === 1,
            ),
          does: ({ game }, facility) => revealToken(game, facility),
        }),
      },
    },
    functions: PROTOTYPE_FUNCTIONS,
  },
  objectives: [
    { id: 'destroy-prototype', side: 'rebel', text: 'Destroy the prototype.', progress: destroyed(prototype) },
    destroyAll('imperial', 'rebel'),
  ],
  hints: (view) => {
    const working = piecesSeen(view, FACILITY.kind).filter(({ token }) => token?.faceUp);
    const dormant = piecesSeen(view, FACILITY.kind).filter(({ token }) => !token?.faceUp);
    return [
      working.length < 3 && visit('prototype', dormant, { within: RANGE_BAND, toAct: true, urgency: 0.5 }),
      prize(shipsSeen(view, 'prototype'), 2),
      prize(working, 0.8),
      prefer('sync', 2),
      prefer('destroy', 1),
      placeShips(() => true, { near: middleOf(view), spread: 350 }),
    ];
  },
});

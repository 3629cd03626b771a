import {
  AGAIN,
  type DieResult,
  findPiece,
  into,
  offer,
  pass,
  removePiece,
  type ShipId,
  step,
  wording,
} from '../../core/index.js';
import { disc } from '../../geometry/index.js';
import { countOf, rangeToPiece, rollDice, settle, shipsInPlay, sufferDamage } from '../../play/index.js';
import {
  anySquad,
  apartFrom,
  askSide,
  attackable,
  beforeForces,
  beyond,
  byMatch,
  clearOf,
  deploy,
  destroyAll,
  isBuilt,
  middleOf,
  mission,
  near,
  obstacleSet,
  obstaclesIn,
  obstaclesSeen,
  piecesOf,
  piecesSeen,
  placeObstacles,
  placePieces,
  placeShips,
  placeTokens,
  preset,
  SAMPLES,
  script,
  shun,
  side,
  site,
  squadOf,
  strewObstacles,
  times,
  unfortify,
  VARIANT_OPTION,
} from '../kit/index.js';
import type { PieceKind, Task } from '../mission.js';

const MINE: PieceKind = {
  kind: 'mine',
  shape: 'mine',
  outline: disc(16),
  obstacle: 'asteroid',
  side: 'resistance',
  stats: { agility: 0, hull: 2 },
};

const SITES = {
  asteroids: site('Three asteroids, beyond Range 1 of each other.', beyond(2)),
  mines: site('Mines, off the asteroids and beyond Range 2 of each other.', beyond(0, 2)),
  'first-order': site('First Order ships.', near('top', 1)),
  resistance: site('Resistance ships.', near('bottom', 2)),
};

const detonate = step<{ mine: string; ships: ShipId[]; rolled?: DieResult[] }>('detonate-mission-mine', {
  roll: (game, { mine, ships }) => {
    game.emit('bomb-detonated', { piece: mine, kind: MINE.kind, ships });
    return into('rolled', rollDice({ ship: null, kind: 'attack', count: 3, cause: 'rule' }));
  },
  blast: (game, { mine, ships, rolled = [] }) => {
    const piece = findPiece(game, mine);
    if (piece) {
      unfortify(game, piece);
      removePiece(game, piece);
    }
    return ships.map((ship) =>
      sufferDamage({ ship, hits: countOf(rolled, 'hit'), crits: countOf(rolled, 'crit'), cause: 'rule' }),
    );
  },
});

const setOffMines: Task = (game) => {
  const offers = piecesOf(game, MINE).map((mine) => {
    const caught = shipsInPlay(game).filter((ship) => rangeToPiece(game, ship, mine) === 1);
    const ships = caught.map(({ id }) => id);
    const label = `Detonate ${mine.id}, catching ${caught.map(({ name }) => name).join(', ') || 'nothing'}`;
    return offer(`detonate:${mine.id}`, label, () => [detonate({ mine: mine.id, ships }), settle(game), AGAIN], {
      target: mine.id,
      affects: ships,
    });
  });
  return askSide(game, 'resistance', wording('detonate-mine', 'Detonate a mine?'), [...offers, pass('No more')]);
};

export const ambush = mission({
  id: 'ambush',
  name: 'Ambush',
  summary: 'Mission F1. An outnumbered Resistance pilot draws the First Order into a minefield.',
  options: VARIANT_OPTION,
  initiative: 'resistance',
  sides: [
    side(
      'resistance',
      byMatch(
        preset('One Blue Squadron Novice.', squadOf('rebel', 'bluesquadronnovice')),
        anySquad(100, SAMPLES.resistance),
      ),
    ),
    side(
      'first-order',
      byMatch(
        preset(
          'An Epsilon and a Zeta Squadron Pilot.',
          squadOf('imperial', 'epsilonsquadronpilot', 'zetasquadronpilot'),
        ),
        anySquad(115, squadOf('imperial', 'omegaace', 'epsilonleader', ...times(5, 'epsilonsquadronpilot'))),
      ),
    ),
  ],
  sites: SITES,
  pieces: [MINE],
  setUp: {
    asteroids: placeObstacles({
      pool: obstacleSet('core2asteroid'),
      count: 3,
      by: ['first-order'],
      site: SITES.asteroids,
      apart: 1,
    }),
    mines: placeTokens(MINE, {
      count: ({ state }) => (isBuilt(state.options) ? 6 : 3),
      by: 'resistance',
      site: (game) => ({ ...SITES.mines, spacing: [clearOf(game, obstaclesIn(game), 0)] }),
      apart: 2,
    }),
    'before-forces': beforeForces,
    'first-order': deploy('first-order', SITES['first-order']),
    resistance: deploy('resistance', SITES.resistance),
  },
  rules: {
    minefield: {
      text: 'There are three mines, or six with built squads. At the end of Combat the Resistance may detonate any, one at a time: every ship at Range 1 suffers the hits and crits of three attack dice.',
      hooks: {
        uses: [detonate],
        endOfCombat: script({ detonate: setOffMines }),
      },
    },
    minesweeping: attackable({
      text: 'Mines are asteroids that the First Order can lock and attack at agility 0. Only critical hits harm them, and two remove one.',
      counters: ({ event }) => Number(event.cause === 'attack' && event.critical),
    }),
  },
  objectives: [destroyAll('resistance', 'first-order'), destroyAll('first-order', 'resistance')],
  hints: (view) => {
    const mines = piecesSeen(view, MINE.kind);
    return [
      shun('first-order', mines, 1, 1.2),
      ...strewObstacles(view, 1),
      placePieces(MINE.kind, {
        near: middleOf(view),
        spread: 250,
        spacing: [apartFrom(obstaclesSeen(view), 0), apartFrom(mines, 2)],
      }),
      placeShips(() => true, { near: middleOf(view), spread: 430 }),
    ];
  },
});

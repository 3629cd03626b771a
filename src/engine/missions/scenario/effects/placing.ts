// The effect that puts pieces and obstacles on the table.
import { obstacle, OBSTACLES } from '../../../catalog/index.js';
import {
  addPiece,
  type Flow,
  type Game,
  type Offer,
  type Piece,
  pickOne,
  shapeOf,
  type SideId,
  wording,
} from '../../../core/index.js';
import { distanceBetween, type Pose } from '../../../geometry/index.js';
import { pieceOffer, type Siting } from '../../../play/index.js';
import { askSide, blank, clearOf, fortify, leavingRoom, obstacleSet, smallestOf } from '../../kit/index.js';
import type { PieceKind } from '../../mission.js';
import type { Place } from '../format/index.js';
import { SCENARIO_LIMITS } from '../limits.js';
import { poseAt } from '../pieces.js';
import { inWords, listOf, own } from '../script.js';
import { type Compiler, type Run, upTo } from './act.js';
import { randomPose, sitingOf } from './siting.js';

const OBSTACLE_WORDS = ['asteroid', 'debris', 'obstacle'];

const isObstacleWord = (name: string): boolean => OBSTACLE_WORDS.includes(name);

const SQUAD_OBSTACLES = 3;

function shapesFor(game: Game, word: string, from: Place['from']): string[] {
  const asteroids = obstacleSet(from === 'core2' ? 'core2asteroid' : 'coreasteroid');
  const debris = OBSTACLES.filter(({ kind }) => kind === 'debris').map(({ xws }) => xws);
  if (from !== 'squads')
    return word === 'asteroid' ? asteroids : word === 'debris' ? debris : [...asteroids, ...debris];
  // As in the standard game, a squad that names too few makes them up from a core set.
  const brought = game.state.sides.flatMap(({ obstacles }, index) =>
    [...new Set([...obstacles, ...obstacleSet(index % 2 === 0 ? 'coreasteroid' : 'core2asteroid')])].slice(
      0,
      SQUAD_OBSTACLES,
    ),
  );
  const fitting = brought.filter((shape) => word === 'obstacle' || obstacle(shape).kind === word);
  return fitting.length > 0 ? fitting : shapesFor(game, word, undefined);
}

/** An obstacle's shape comes again only once all have been used. */
function kindsFor({ game, read }: Run, { place: words, from }: Place): PieceKind[] {
  const kinds = listOf(words).flatMap((word): PieceKind[] => {
    if (!isObstacleWord(word)) return [read.script.kinds.get(word) ?? { kind: word, shape: word }];
    const shapes = shapesFor(game, word, from);
    const spare = (shape: string): number =>
      shapes.filter((other) => other === shape).length -
      game.state.pieces.filter((piece) => piece.shape === shape).length;
    const left = shapes.filter((shape) => spare(shape) >= Math.min(1, Math.max(...shapes.map(spare))));
    return left.map((shape) => ({ kind: obstacle(shape).kind, obstacle: obstacle(shape).kind, shape }));
  });
  const nameOf = ({ kind, shape }: PieceKind): string => (typeof shape === 'string' ? shape : kind);
  return kinds.filter((kind, index) => kinds.findIndex((other) => nameOf(other) === nameOf(kind)) === index);
}

function alikeOnTable({ state }: Game, words: readonly string[]): Piece[] {
  const hasObstacles = words.some(isObstacleWord);
  return state.pieces.filter(({ kind }) => words.includes(kind) || (hasObstacles && isObstacleWord(kind)));
}

/** The spots that are stated, or the piece's own that are empty if no place is. */
function spotsFor({ game, read }: Run, effect: Place): Pose[] | undefined {
  if (effect.at) return listOf(effect.at).map(poseAt);
  const [word = ''] = listOf(effect.place);
  const home = own(read.script.scenario.pieces, word)?.at;
  if (!home || (effect.in ?? effect.near ?? effect.behind ?? effect.random) !== undefined) return undefined;
  const taken = alikeOnTable(game, [word]);
  return listOf(home)
    .map(poseAt)
    .filter((spot) => !taken.some(({ pose }) => distanceBetween(pose, spot) < 1));
}

/** A place that suits one shape mostly suits the next. On a crowded table, a bounded search offers only the first few shapes. */
function offersOf(
  game: Game,
  kinds: readonly PieceKind[],
  siting: Siting,
  put: (kind: PieceKind, pose: Pose) => Flow,
): Offer[] {
  const { effort } = siting;
  const offers: Offer[] = [];
  let tries = 0;
  for (const kind of kinds) {
    if (effort && tries > 2 * effort.tries) break;
    const last = offers.at(-1)?.option.input;
    const bounded = effort && {
      effort: { ...effort, mayTry: () => ++tries > 0 && effort.mayTry() },
      suggested: last?.type === 'pose' ? [last.default] : [],
    };
    offers.push(
      ...listOf(pieceOffer(game, blank(kind), { ...siting, ...bounded }, (pose) => put(kind, pose)) ?? undefined),
    );
  }
  return offers;
}

/** Looking ahead costs milliseconds, so a stranger's scenario gets only so many looks at one question. */
const MOST_LOOKS = 8;

function offersLeavingRoom(
  run: Run,
  siting: Siting,
  kinds: PieceKind[],
  apart: number,
  due: number,
  offersAt: (siting: Siting) => Offer[],
): Offer[] {
  const { script, table } = run.read;
  const shapes = kinds.flatMap(({ kind, shape }) => (isObstacleWord(kind) && typeof shape === 'string' ? shape : []));
  const shape = shapes.length > 0 ? smallestOf(shapes) : shapeOf(run.game, kinds[0] ?? { shape: [] });
  if (!script.bounded) return leavingRoom(siting, shape, apart, due, offersAt);
  if (apart === 0 || due > MOST_LOOKS || kinds.length > MOST_LOOKS || siting.rules?.length || !table.spend(60_000))
    return offersAt(siting);
  return leavingRoom(siting, shape, apart, due, (where) => {
    const { leave } = where;
    if (!leave) return offersAt(where);
    let looks = MOST_LOOKS;
    const offers = offersAt({
      ...where,
      leave: { ...leave, isLeftBy: (outline) => looks-- > 0 && leave.isLeftBy(outline) },
    });
    const isWhole = looks >= 0;
    // What is left is to judge a player's answer.
    looks = Infinity;
    return isWhole ? offers : [];
  });
}

export const place: Compiler<Place> = (effect, { script }) => {
  const words = listOf(effect.place);
  const areObstacles = words.some(isObstacleWord);
  const { apart = Number(areObstacles) } = effect;
  const question = words.every(isObstacleWord)
    ? wording('place-obstacle', 'Place an obstacle')
    : wording('place-piece', `Place a ${words.map(inWords).join(' or ')}`, { kind: words.join() });

  const put = (game: Game, kind: PieceKind, placer: SideId, pose: Pose): null => {
    const side = own(script.scenario.pieces, kind.kind)?.side === 'placer' && { side: placer };
    fortify(game, addPiece(game, { ...blank(kind), ...side, pose }), kind);
    return null;
  };

  return (run) => {
    const { game, read, done, again } = run;
    const placers = read.sides(effect.by ?? (read.scope.side ? 'this-side' : 'all-sides'));
    const alike = alikeOnTable(game, words);
    const spots = spotsFor(run, effect);
    const most = SCENARIO_LIMITS.pieces + 1;
    const wanted =
      effect.each === undefined
        ? upTo(run, effect.upTo ?? effect.count ?? spots?.length ?? 1, most)
        : upTo(run, effect.each, most) * placers.length;
    const placed = effect.upTo === undefined ? done.length : alike.length;
    const side = placers[placed % placers.length];
    if (side === undefined || placed >= wanted || alike.length >= most || !read.table.spend(500)) return null;

    if (spots) {
      return spots.slice(0, wanted - placed).map((pose) => {
        const kind = read.table.spend(1_000) && pickOne(game.state.chance, kindsFor(run, effect));
        return kind && put(game, kind, side, pose);
      });
    }

    // A piece has many more corners to measure than a base.
    const stated = sitingOf(
      read.with({ side }),
      effect,
      areObstacles ? { margin: 2 } : {},
      placed,
      60 + 8 * alike.length,
    );
    const siting: Siting = { ...stated, spacing: [...(stated.spacing ?? []), clearOf(game, alike, apart)] };
    const all = kindsFor(run, effect);
    const kinds = effect.random ? listOf(pickOne(game.state.chance, all)) : all;
    const offersAt = (where: Siting): Offer[] =>
      offersOf(game, kinds, where, (kind, pose) => [put(game, kind, side, pose), again(side)]);
    if (effect.random) return offersAt(siting).map((offer) => offer.take(randomPose(game, offer, siting)));
    const offers =
      placers.length === 1 ? offersLeavingRoom(run, siting, kinds, apart, wanted - placed, offersAt) : offersAt(siting);
    return askSide(game, side, question, offers, 'place');
  };
};

// What a view shows of the table, put back into a state.
import { PILOTS } from '../catalog/index.js';
import {
  type CardSource,
  copyJson,
  type Effect,
  type Game,
  type Piece,
  type Ship,
  type Source,
  type Span,
} from '../core/index.js';
import { copyPose, toLocal } from '../geometry/index.js';
import { fixtureOf, fortify, TOKEN_MANEUVERS, unfortify } from '../missions/kit/index.js';
import { addShip, giveDamageCard, hullLeft, hullOf, pilotOf, skillOf } from '../play/index.js';
import type { PieceView, ShipView } from '../view/index.js';
import { afterDefaultSetUp, missionOf, musterShip } from './muster.js';
import type { Sight } from './sight.js';

/** One that comes only after the set-up is taken to fly as other tokens do. */
function musterTokenShip(game: Game, sight: Sight, seen: ShipView): Ship {
  const { id, side, seat, name, points, ship: type, attack, agility, maxHull: hull, maxShields: shields } = seen;
  const like = afterDefaultSetUp(sight).state.ships.find(({ card }) => typeof card !== 'string' && card.type === type);
  const dial = TOKEN_MANEUVERS.map((maneuver) => ({ maneuver, difficulty: 'white' as const }));
  const card = like?.card ?? { type, attack, agility, hull, shields, dial };
  const corners = seen.pose ? toLocal(seen.pose, seen.outline) : [];
  const span = (axis: 'x' | 'y'): number => Math.round(2 * Math.max(1, ...corners.map((corner) => corner[axis])));
  const footprint = like?.footprint ?? { width: span('x'), length: span('y') };
  return addShip(game, copyJson({ id, side, seat, name, points, card, footprint }));
}

function setCards(game: Game, ship: Ship, { upgrades, damage, conditions }: ShipView): void {
  game.alter(ship, {
    upgrades: upgrades.map((seen, index) => ({ ...copyJson(seen), uid: ship.upgrades[index]?.uid ?? 0 })),
    conditions: conditions.map((seen) => ({ ...seen, uid: game.nextUid() })),
  });
  for (const { faceUp, card = null, section, covers: xws } of damage) {
    const covers = ship.upgrades.find((upgrade) => upgrade.xws === xws)?.uid;
    giveDamageCard(game, ship, { uid: game.nextUid(), card, faceUp, round: 0, section, covers });
  }
}

function layShip(game: Game, seen: ShipView): void {
  const ship = game.ship(seen.id);
  const { status, pose, shields, tokens, locks, touching, marks, level, mobileArc, energy, carrier } = seen;
  game.alter(ship, copyJson({ status, shields, tokens, locks, touching, marks, level, mobileArc, energy, carrier }));
  if (pose) ship.pose = copyPose(pose);
  if (status === 'in-play' && seen.hull === 0) Object.assign(ship, { doomed: true, destruction: 'announced' });
  setCards(game, ship, seen);
  for (const { id, crippled, discards, shields: left } of seen.sections ?? []) {
    if (ship.sections) game.alter(ship.sections[id], { crippled, discards: [...discards] });
    if (id === 'aft' && left !== undefined) ship.aftShields = left;
  }
}

function layPiece(game: Game, sight: Sight, seen: PieceView): void {
  const { id, kind, pose, side, obstacle, level, marks, hull, agility = 0 } = seen;
  const shape = seen.shape ?? toLocal(pose, seen.outline);
  const piece: Piece = copyJson({ id, kind, shape, pose, side, obstacle, level, marks });
  game.state.pieces.push(piece);
  const known = missionOf(sight).pieces.find((other) => other.kind === kind && other.stats);
  if (known || hull) fortify(game, piece, known ?? { kind, shape: kind, side, stats: { hull: hull ?? 0, agility } });
  const fixture = fixtureOf(game, piece);
  if (!fixture) return;
  if (hull === undefined && hullOf(game, fixture) > 0) unfortify(game, piece);
  while (hullLeft(game, fixture) > (hull ?? Infinity))
    giveDamageCard(game, fixture, { uid: game.nextUid(), card: null, faceUp: false, round: 0 });
}

/** The copy of a card that clients know by this id. */
function sourceOf(game: Game, { type, card, ship: id, rule }: CardSource): Source {
  const ship = id === undefined ? undefined : game.ship(id);
  const source = { type, card, ship: id ?? null, uid: 0, ...(rule && { face: rule }) };
  if (type === 'pilot') {
    const own = ship && pilotOf(ship);
    return { ...source, card: (own?.xws === card ? own : PILOTS.find(({ xws }) => xws === card))?.key ?? card };
  }
  if (type === 'damage' && ship) {
    const section = ship.damage.find((damage) => damage.card === card)?.section ?? 'fore';
    return { ...source, card: `${(ship.sections?.[section] ?? game.side(ship.side)).deck}/${card}` };
  }
  const cards = [...(ship?.upgrades ?? []), ...(ship?.conditions ?? [])];
  return { ...source, uid: cards.find(({ xws }) => xws === card)?.uid ?? 0 };
}

/** Those of a later release, which these rules do not know, are left out. */
const effectsOn = (game: Game, { id: target, effects }: ShipView): Effect[] =>
  effects
    .filter(({ name }) => game.rulebook.find('effect', name))
    .map(({ name, source, until, data = null }) => ({
      uid: game.nextUid(),
      name,
      source: sourceOf(game, source),
      target,
      until: until as Span,
      data: copyJson(data),
    }));

/** Everything but dials, decks and face-down tokens. */
export function layTable(game: Game, sight: Sight): void {
  const { view, seats } = sight;
  const { round, phase, initiativeOrder, active, tallies, result } = view;
  const { state } = game;
  Object.assign(state, copyJson({ round, phase, initiativeOrder, active, tallies, result }));
  state.seats = seats.map(({ side, conceded }) => ({ side, conceded }));
  state.notes = copyJson(afterDefaultSetUp(sight).state.notes);
  state.roll = view.roll && { ship: view.roll.ship, kind: view.roll.pool, dice: copyJson(view.roll.dice) };
  for (const { side, discards } of view.decks) game.side(side).discards = [...discards];
  // All come before any damage card, as they did in the match, since an effect can name an upgrade by its number.
  for (const ship of view.ships) {
    if (ship.pilot) musterShip(game, ship);
    else musterTokenShip(game, sight, ship);
  }
  for (const ship of view.ships) layShip(game, ship);
  for (const piece of view.pieces) layPiece(game, sight, piece);
  game.alter(state, { effects: view.ships.flatMap((ship) => effectsOn(game, ship)) });
  for (const { id, hull, status, skill } of view.ships) {
    const ship = game.ship(id);
    const newest = ship.damage.at(-1);
    // A card that is still being dealt is shown, and does not count yet.
    if (newest && status !== 'destroyed' && hullLeft(game, ship) < hull) game.alter(newest, { arriving: true });
    // Some cards take effect only from the round after they are dealt.
    if (skillOf(game, ship) !== skill) for (const damage of ship.damage) damage.round = round;
  }
}

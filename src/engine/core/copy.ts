import { copyJson, isSameJson } from './json.js';
import type { RoundRecord, Ship, Upgrade } from './ship.js';
import type { Call, Frame, Piece, Side, State } from './state.js';

// The largest records are copied field by field, which is several times faster than `copyJson` and gives objects that
// are faster to read. Poses, the area and the options never change, so they are shared.

/** Adds the optional fields. */
function completed<T extends object>(copy: T, original: T): T {
  for (const key in original) {
    if (copy[key] === undefined && original[key] !== undefined) copy[key] = copyJson(original[key]);
  }
  return copy;
}

const copyUpgrade = (upgrade: Upgrade): Upgrade =>
  completed({ uid: upgrade.uid, xws: upgrade.xws, discarded: upgrade.discarded }, upgrade);

function copyRound(round: RoundRecord): RoundRecord {
  const { ionized, activated, engaged, skipsAction, tractored, droppedBomb, actions, attacks, speed } = round;
  return completed(
    { ionized, activated, engaged, skipsAction, tractored, droppedBomb, actions: actions.slice(), attacks, speed },
    round,
  );
}

function copyShip(ship: Ship): Ship {
  const copy: Ship = {
    id: ship.id,
    side: ship.side,
    seat: ship.seat,
    name: ship.name,
    card: copyJson(ship.card),
    points: ship.points,
    base: ship.base,
    status: ship.status,
    doomed: ship.doomed,
    pose: ship.pose,
    shields: ship.shields,
    damage: ship.damage.map(copyJson),
    tokens: copyJson(ship.tokens),
    locks: ship.locks.slice(),
    touching: ship.touching.slice(),
    upgrades: ship.upgrades.map(copyUpgrade),
    conditions: ship.conditions.map(copyJson),
    dial: copyJson(ship.dial),
    round: copyRound(ship.round),
  };
  return completed(copy, ship);
}

const copyPiece = (piece: Piece): Piece =>
  completed({ id: piece.id, kind: piece.kind, shape: copyJson(piece.shape), pose: piece.pose }, piece);

function copySide(side: Side): Side {
  const { id, faction, points, obstacles, deck, drawPile, discards } = side;
  return completed(
    { id, faction, points, obstacles: obstacles.slice(), deck, drawPile: drawPile.slice(), discards: discards.slice() },
    side,
  );
}

const copyCall = ({ step, args, into }: Call): Call =>
  into === undefined ? { step, args: copyJson(args) } : { step, args: copyJson(args), into };

function copyFrame({ step, args, stage, queue, into, result }: Frame): Frame {
  const copy: Frame = { step, args: copyJson(args), stage, queue: queue.map(copyCall) };
  if (into !== undefined) copy.into = into;
  if (result !== undefined) copy.result = copyJson(result);
  return copy;
}

export const copyState = (state: State): State => ({
  format: state.format,
  mission: state.mission,
  options: state.options,
  area: state.area,
  sides: state.sides.map(copySide),
  seats: copyJson(state.seats),
  initiativeOrder: state.initiativeOrder.slice(),
  round: state.round,
  phase: state.phase,
  active: state.active,
  skillStep: state.skillStep,
  ships: state.ships.map(copyShip),
  pieces: state.pieces.map(copyPiece),
  effects: copyJson(state.effects),
  spent: copyJson(state.spent),
  attack: copyJson(state.attack),
  waitingAttacks: copyJson(state.waitingAttacks),
  roll: copyJson(state.roll),
  tallies: copyJson(state.tallies),
  notes: copyJson(state.notes),
  chance: copyJson(state.chance),
  stack: state.stack.map(copyFrame),
  open: copyJson(state.open),
  counters: copyJson(state.counters),
  result: copyJson(state.result),
});

/** The earlier list if nothing in it has changed, or else the later, with the earlier's items where they are the same. */
function sharedItems(later: unknown[], earlier: unknown[]): unknown[] {
  let same = 0;
  for (let place = 0; place < later.length; place++) {
    if (!isSameJson(earlier[place], later[place])) continue;
    later[place] = earlier[place];
    same++;
  }
  return same === later.length && same === earlier.length ? earlier : later;
}

/** Replaces each field, ship, piece or frame that is as it was with the earlier one. Neither state may change afterwards. */
export function shareUnchanged(state: State, earlier: State): void {
  const fields = state as unknown as Record<string, unknown>;
  for (const key in fields) {
    const now = fields[key];
    const was = earlier[key as keyof State];
    if (Array.isArray(now) && Array.isArray(was)) fields[key] = sharedItems(now, was);
    else if (isSameJson(was, now)) fields[key] = was;
  }
}

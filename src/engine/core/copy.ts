import { type Complete, copyJson, isSameJson } from './json.js';
import type { Damage, Dial, RoundRecord, Ship, Upgrade } from './ship.js';
import type { Attack, Call, Die, Frame, Piece, Side, State } from './state.js';

// The largest records are copied field by field, which is several times faster than `copyJson` and makes them `Complete`.
// Poses, the area and the options never change, so they are shared.

const copyUpgrade = ({ uid, xws, discarded, face, tokens, section }: Upgrade): Complete<Upgrade> => ({
  uid,
  xws,
  discarded,
  face,
  tokens: copyJson(tokens),
  section,
});

export const copyDamage = ({ uid, card, faceUp, round, arriving, section, covers }: Damage): Complete<Damage> => ({
  uid,
  card,
  faceUp,
  round,
  arriving,
  section,
  covers,
});

const copyRound = (round: RoundRecord): Complete<RoundRecord> => ({
  ionized: round.ionized,
  activated: round.activated,
  engaged: round.engaged,
  skipsAction: round.skipsAction,
  tractored: round.tractored,
  droppedBomb: round.droppedBomb,
  actions: round.actions.slice(),
  attacks: round.attacks,
  speed: round.speed,
  attackedIn: round.attackedIn,
  fired: round.fired?.slice(),
  skipsUseEnergy: round.skipsUseEnergy,
});

const copyDial = ({ maneuver, revealed, seenBy }: Dial): Complete<Dial> => ({
  maneuver,
  revealed,
  seenBy: seenBy.slice(),
});

export const copyShip = (ship: Ship): Complete<Ship> => ({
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
  damage: ship.damage.map(copyDamage),
  tokens: copyJson(ship.tokens),
  locks: ship.locks.slice(),
  touching: ship.touching.slice(),
  upgrades: ship.upgrades.map(copyUpgrade),
  conditions: ship.conditions.map(copyJson),
  dial: ship.dial && copyDial(ship.dial),
  round: copyRound(ship.round),
  footprint: copyJson(ship.footprint),
  destruction: ship.destruction,
  destroyedBy: ship.destroyedBy,
  leaving: ship.leaving,
  mobileArc: ship.mobileArc,
  sections: copyJson(ship.sections),
  energy: ship.energy,
  aftShields: ship.aftShields,
  fixture: ship.fixture,
  squad: ship.squad,
  level: ship.level,
  marks: copyJson(ship.marks),
  token: copyJson(ship.token),
  carrier: ship.carrier,
});

export const copyPiece = (piece: Piece): Complete<Piece> => ({
  id: piece.id,
  kind: piece.kind,
  shape: copyJson(piece.shape),
  pose: piece.pose,
  side: piece.side,
  obstacle: piece.obstacle,
  by: piece.by,
  level: piece.level,
  marks: copyJson(piece.marks),
  token: copyJson(piece.token),
});

const copySide = ({ id, faction, points, obstacles, deck, drawPile, discards }: Side): Complete<Side> => ({
  id,
  faction,
  points,
  obstacles: obstacles.slice(),
  deck,
  drawPile: drawPile.slice(),
  discards: discards.slice(),
});

const copyDie = ({ result, rerolled, locked }: Die): Complete<Die> => ({ result, rerolled, locked });

export const copyAttack = (attack: Attack): Complete<Attack> => ({
  attacker: attack.attacker,
  defender: attack.defender,
  weapon: { id: attack.weapon.id, slot: attack.weapon.slot, uid: attack.weapon.uid, dice: attack.weapon.dice },
  range: attack.range,
  arcs: attack.arcs.slice(),
  obstructed: attack.obstructed,
  extraDice: { attack: attack.extraDice.attack, defense: attack.extraDice.defense },
  attackDice: attack.attackDice.map(copyDie),
  defenseDice: attack.defenseDice.map(copyDie),
  hits: attack.hits,
  crits: attack.crits,
  hit: attack.hit,
  damageSuffered: attack.damageSuffered,
  cardsDealt: attack.cardsDealt.slice(),
  section: attack.section,
  obstructedBy: attack.obstructedBy?.slice(),
  canceled: copyJson(attack.canceled),
  defenseDiceRolled: attack.defenseDiceRolled,
  destroyed: attack.destroyed?.slice(),
});

const copyCall = ({ step, args, into }: Call): Complete<Call> => ({ step, args: copyJson(args), into });

const copyFrame = ({ step, args, stage, queue, into, result }: Frame): Complete<Frame> => ({
  step,
  args: copyJson(args),
  stage,
  queue: queue.map(copyCall),
  into,
  result: copyJson(result),
});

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
  attack: state.attack && copyAttack(state.attack),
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

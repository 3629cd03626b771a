// What each ship has done this round, as far as the order of play tells.
import { upgradeCard } from '../catalog/index.js';
import { type Attack, copyJson, type Game, isFlying, type Ship } from '../core/index.js';
import { maneuverOf } from '../geometry/index.js';
import { arcsHolding, arcsOf, isIonized, skillOf, weaponsOf } from '../play/index.js';
import type { AttackView, GameView } from '../view/index.js';

/** A mission may have a huge ship show its dial early, and it still moves last. */
function hasActivated(game: Game, ship: Ship, { phase, active }: GameView): boolean {
  if (phase !== 'activation') return phase === 'combat' || phase === 'end';
  if (ship.id === active) return true;
  if (!ship.dial) return !isIonized(ship);
  const others = game.state.ships.filter((other) => isFlying(other) && other !== ship);
  const isEarly =
    ship.sections && others.some(({ id, dial, sections }) => !sections && (id === active || dial?.revealed === false));
  return ship.dial.revealed && !isEarly;
}

const leadInCombat = (game: Game, ship: Ship, other: Ship): number =>
  skillOf(game, ship) - skillOf(game, other) || game.sideOrder.indexOf(other.side) - game.sideOrder.indexOf(ship.side);

/** Gives every ship that attacks before this one its turn. */
export function comeTo(game: Game, id: string): void {
  for (const ship of game.state.ships.filter(isFlying))
    ship.round.engaged = leadInCombat(game, ship, game.ship(id)) > 0;
}

/** Of a side's ships of equal skill, those listed first are taken to have gone first. */
function hasEngaged(game: Game, ship: Ship, { phase, active, pending: [decision] }: GameView): boolean {
  if (phase !== 'combat') return phase === 'end';
  const waiting = decision?.kind === 'order' && !active ? decision.options.flatMap((option) => option.ship ?? []) : [];
  const id = active ?? waiting[0];
  if (!id) return decision?.trigger?.timing === 'end-of-combat';
  const { ships } = game.state;
  const next = game.ship(id);
  const ahead = leadInCombat(game, ship, next);
  if (ahead !== 0) return ahead > 0;
  return active ? ships.indexOf(ship) <= ships.indexOf(next) : !waiting.includes(ship.id);
}

export function recallRound(game: Game, view: GameView): void {
  const { state } = game;
  for (const ship of state.ships.filter(isFlying)) {
    const { dial, round } = ship;
    round.activated = hasActivated(game, ship, view);
    round.engaged = hasEngaged(game, ship, view);
    round.ionized = !dial && !round.activated && view.phase !== 'setup' && isIonized(ship);
    if (round.activated && dial?.revealed) round.speed = maneuverOf(dial.maneuver).speed;
  }
  if (view.active) state.skillStep = skillOf(game, game.ship(view.active));
}

/** The attack as it was declared, before any dice. */
export function declared(game: Game, seen: AttackView): Attack {
  const { attacker, defender, section, range, obstructed, weapon: id } = seen;
  const ship = game.ship(attacker);
  const card = upgradeCard.find(id);
  const { slot, uid, dice } = weaponsOf(game, ship).find((weapon) => weapon.id === id) ?? {
    slot: card?.slot ?? null,
    uid: ship.upgrades.find(({ xws }) => xws === id)?.uid ?? null,
    dice: card?.attack ?? seen.attackDice.length,
  };
  return copyJson({
    attacker,
    defender,
    section,
    weapon: { id, slot, uid, dice },
    range,
    arcs: arcsHolding(ship, game.ship(defender), arcsOf(ship)),
    obstructed,
    extraDice: { attack: 0, defense: 0 },
    attackDice: [],
    defenseDice: [],
    hits: 0,
    crits: 0,
    hit: false,
    damageSuffered: 0,
    cardsDealt: [],
  });
}

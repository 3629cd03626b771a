// What the referee does of itself because a document changes ships' values.
import { type Flow, type Game, type Hooks, isInPlay, type Ship } from '../../core/index.js';
import {
  agilityOf,
  checkDestroyed,
  hullLeft,
  hullOf,
  primaryWeaponValueOf,
  removeDestroyed,
  shieldValueOf,
  skillOf,
} from '../../play/index.js';
import { always } from '../kit/index.js';
import type { Changes } from './format/index.js';
import type { Script } from './script.js';

/** A ship that comes back from `away` keeps the shields that it left with. */
function raiseShields(game: Game, ship: Ship): undefined {
  const note = `was-placed:${ship.id}`;
  if (!game.state.notes[note] && !ship.sections) ship.shields = shieldValueOf(game, ship);
  game.state.notes[note] = true;
}

/** They were never lost, so nothing answers it. */
function dropSpareShields(game: Game, ship: Ship): void {
  const change = ship.sections ? 0 : shieldValueOf(game, ship) - ship.shields;
  if (change >= 0) return;
  ship.shields += change;
  game.emit('shields-changed', { ship: ship.id, change, shields: ship.shields });
}

/** Only a fall counts, so that a ship whose destruction was prevented is left alone. */
function hasHullFallen(game: Game, ship: Ship): boolean {
  const { notes } = game.state;
  const [note, hull] = [`hull-value:${ship.id}`, hullOf(game, ship)];
  const before = Number(notes[note] ?? Infinity);
  notes[note] = hull;
  return hull < before;
}

/** What a view shows of each ship. */
const SHOWN = [skillOf, primaryWeaponValueOf, agilityOf, hullLeft, hullOf, shieldValueOf];

export function upkeepHooks({ scenario, bounded }: Script): Hooks {
  const changes = Object.values(scenario.rules ?? {}).flatMap((rule) => ('change' in rule ? rule.change : []));
  const has = (value: keyof Changes): boolean => changes.some((change) => change[value] !== undefined);
  const [hull, shields] = [has('hull'), has('shields')];
  const keepUp = (game: Game): Flow => {
    const ships = game.state.ships.filter(isInPlay);
    for (const ship of shields ? ships : []) dropSpareShields(game, ship);
    const frail = hull ? ships.filter((ship) => ship.damage.length > 0 && hasHullFallen(game, ship)) : [];
    const broken = frail.filter((ship) => hullLeft(game, ship) === 0);
    return broken.length > 0 && [broken.map(({ id }) => checkDestroyed({ ship: id })), removeDestroyed({})];
  };
  return {
    ...(shields && { shipPlaced: always(({ game, self }) => raiseShields(game, self)) }),
    ...((hull || shields) && { settled: always(({ game }) => keepUp(game)) }),
    // A view that runs out of work would show wrong values, and cannot end the match. So each round does that work once.
    ...(bounded &&
      changes.length > 0 && {
        startOfPlanning: always(({ game }) => {
          for (const ship of game.state.ships) for (const valueOf of SHOWN) valueOf(game, ship);
          return null;
        }),
      }),
  };
}

import {
  AGAIN,
  finish,
  type Game,
  into,
  isInPlay,
  type Nothing,
  type Preventable,
  type Ship,
  type ShipEvent,
  type ShipStatus,
  shipStep,
  step,
  timing,
} from '../../core/index.js';
import type { Edge, ManeuverId } from '../../geometry/index.js';
import { hullLeft, skillOf } from '../stats.js';
import { stopTouching } from '../table.js';
import { takeLock } from '../tokens/tokens.js';
import { discardCardOn, toDiscardPile } from './deck.js';

interface Exit {
  edges: Edge[];
  /** The maneuver that took it there, if one did. */
  maneuver?: ManeuverId;
}

declare module '../../core/hooks.js' {
  interface Timings {
    /** Only for a huge ship: its damage is about to be counted against its hull. */
    hullChecked: ShipEvent;
    wouldBeDestroyed: ShipEvent & Preventable;
    /** It is about to be removed, and is still where it was. A ship that flees has no such moment. */
    destroyed: ShipEvent;
    /** It has been removed, so only other ships, the mission and `offTable` abilities hear of it. */
    shipRemoved: ShipEvent & { fled: boolean };
    wouldFlee: ShipEvent & Preventable & Exit;
  }
  interface Checks {
    /** Though destroyed, it is not to be removed yet. */
    lingers: Nothing;
  }
}

/** Takes a ship off the table with its tokens, its locks and the locks on it. */
export function leaveTable(game: Game, ship: Ship, status: ShipStatus): void {
  stopTouching(game, ship);
  for (const other of game.state.ships) while (takeLock(game, other, ship.id));
  game.alter(ship, { status, tokens: {}, locks: [], dial: null });
}

/** Takes a ship out of the game with no timing. */
export function removeOutright(game: Game, ship: Ship, fled = false): void {
  game.emit('ship-destroyed', { ship: ship.id, fled });
  leaveTable(game, ship, 'destroyed');
  for (const damage of [...ship.damage]) toDiscardPile(game, ship, damage);
  for (const condition of ship.conditions) discardCardOn(game, ship, condition);
  game.alter(ship, { doomed: true, shields: 0, conditions: [] });
  if (ship.aftShields) ship.aftShields = 0;
}

/** Destroys and removes a ship outright, wherever it is. */
export const destroyShip = step<ShipEvent & { fled?: boolean }>('destroy-ship', {
  'last-words': (game, { ship: id, fled }) => {
    const ship = game.ship(id);
    if (ship.leaving) return finish();
    Object.assign(ship, { doomed: true, leaving: true });
    return !fled && timing('destroyed', { ship: id });
  },
  remove: (game, { ship, fled = false }) => {
    removeOutright(game, game.ship(ship), fled);
    return timing('shipRemoved', { ship, fled });
  },
});

export const flee = shipStep<ShipEvent & Exit & { event?: Preventable }>('flee', {
  announce: (_, { ship, edges, maneuver }) => into('event', timing('wouldFlee', { ship, edges, maneuver })),
  destroy: (_, { ship, event }) => !event?.prevented && destroyShip({ ship, fled: true }),
});

export const checkDestroyed = shipStep<ShipEvent & { event?: Preventable }>('check-destroyed', {
  sections: (game, { ship }) => game.ship(ship).sections && timing('hullChecked', { ship }),
  count: (game, { ship }) =>
    game.ship(ship).doomed || hullLeft(game, game.ship(ship)) > 0
      ? finish()
      : into('event', timing('wouldBeDestroyed', { ship })),
  doom: (game, { ship, event }) => {
    if (!event?.prevented) game.ship(ship).doomed = true;
  },
});

/** Simultaneous fire: a ship of the pilot skill that is attacking gets its own turn first. */
function isOwedAnAttack(game: Game, ship: Ship): boolean {
  const { phase, skillStep } = game.state;
  return phase === 'combat' && !ship.round.engaged && skillOf(game, ship) === skillStep;
}

/** Removes the ships whose time is up. During an attack, that waits for its last step. */
export const removeDestroyed = step<object>('remove-destroyed', {
  remove: (game) => {
    if (game.state.waitingAttacks) return null;
    const ship = game.state.ships.find(
      (other) =>
        other.doomed &&
        isInPlay(other) &&
        !other.leaving &&
        !isOwedAnAttack(game, other) &&
        !game.holds('lingers', other),
    );
    return ship && [destroyShip({ ship: ship.id }), AGAIN];
  },
});

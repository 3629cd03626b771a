import {
  AGAIN,
  defineStep,
  finish,
  type Flow,
  type Game,
  inOrder,
  into,
  isInPlay,
  type Nothing,
  type Preventable,
  type Ship,
  type ShipEvent,
  type ShipId,
  type ShipStatus,
  shipStep,
  type SideId,
  step,
  timing,
} from '../../core/index.js';
import type { Edge, ManeuverId } from '../../geometry/index.js';
import { attackUnderWay } from '../attack/under-way.js';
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
    /** "When you are destroyed". In an attack that is as the damage is dealt, well before the ship is removed. */
    becomesDestroyed: ShipEvent & { fled: boolean };
    /** It is about to be removed, and is still where it was. A ship that flees, or goes with its side, has no such moment. */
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
function removeOutright(game: Game, ship: Ship, fled = false): void {
  game.emit('ship-destroyed', { ship: ship.id, fled });
  leaveTable(game, ship, 'destroyed');
  for (const damage of [...ship.damage]) toDiscardPile(game, ship, damage);
  for (const condition of ship.conditions) discardCardOn(game, ship, condition);
  game.alter(ship, { doomed: true, shields: 0, conditions: [] });
  if (ship.aftShields) ship.aftShields = 0;
}

/** Lets abilities answer the destruction of a ship on the table, once. */
function announce(ship: Ship, fled = false): Flow {
  if (ship.destruction === 'announced' || !isInPlay(ship)) return null;
  ship.destruction = 'announced';
  return timing('becomesDestroyed', { ship: ship.id, fled });
}

/** Destroys and removes a ship outright, wherever it is. */
export const destroyShip = step<ShipEvent & { fled?: boolean }>('destroy-ship', {
  'last-words': (game, { ship: id, fled }) => {
    const ship = game.ship(id);
    if (ship.leaving) return finish();
    Object.assign(ship, { doomed: true, leaving: true });
    return [announce(ship, fled), !fled && timing('destroyed', { ship: id })];
  },
  remove: (game, { ship, fled = false }) => {
    removeOutright(game, game.ship(ship), fled);
    return timing('shipRemoved', { ship, fled });
  },
});

/** Destroys all that a side has left, at one stroke, so that none of its ships can deploy from another. */
export const destroySide = step<{ side: SideId; ships?: ShipId[] }>('destroy-side', {
  destroy: (game, locals) => {
    const ships = game.state.ships.filter(
      ({ side, status, leaving, fixture }) => side === locals.side && status !== 'destroyed' && !leaving && !fixture,
    );
    locals.ships = ships.map(({ id }) => id);
    for (const ship of ships) Object.assign(ship, { doomed: true, leaving: true });
    return ships.map((ship) => announce(ship));
  },
  remove: (game, { ships = [] }) => {
    const onTable = ships.filter((id) => isInPlay(game.ship(id)));
    for (const id of ships) removeOutright(game, game.ship(id));
    return onTable.map((ship) => timing('shipRemoved', { ship, fled: false }));
  },
});

export const flee = shipStep<ShipEvent & Exit & { event?: Preventable }>('flee', {
  announce: (_, { ship, edges, maneuver }) => into('event', timing('wouldFlee', { ship, edges: [...edges], maneuver })),
  destroy: (_, { ship, event }) => !event?.prevented && destroyShip({ ship, fled: true }),
});

/** `by` is the ship to credit. */
export const checkDestroyed = shipStep<ShipEvent & { by?: ShipId; event?: Preventable }>('check-destroyed', {
  sections: (game, { ship }) => game.ship(ship).sections && timing('hullChecked', { ship }),
  count: (game, { ship }) =>
    game.ship(ship).doomed || hullLeft(game, game.ship(ship)) > 0
      ? finish()
      : into('event', timing('wouldBeDestroyed', { ship })),
  doom: (game, { ship: id, by, event }) => {
    if (event?.prevented) return;
    const ship = game.ship(id);
    ship.doomed = true;
    if (by) ship.destroyedBy = by;
    if (isKeptInPlay(game, ship)) ship.destruction = 'postponed';
    const attack = attackUnderWay(game);
    if (attack && (attack.defender === id || attack.attacker === by)) attack.destroyed?.push(id);
  },
});

/** Simultaneous fire: a ship of the pilot skill that is attacking gets the whole of its own turn first. */
function isOwedAnAttack(game: Game, ship: Ship): boolean {
  const { phase, skillStep, active } = game.state;
  if (phase !== 'combat') return false;
  return ship.round.engaged
    ? ship.destruction === 'postponed' && active === ship.id
    : skillOf(game, ship) === skillStep;
}

const isKeptInPlay = (game: Game, ship: Ship): boolean => isOwedAnAttack(game, ship) || game.holds('lingers', ship);

const isDoomed = (ship: Ship): boolean => ship.doomed && isInPlay(ship) && !ship.leaving;

/** Removes the ships whose time is up. During an attack they are destroyed now, but stay until its last step. */
export const removeDestroyed = defineStep<object>('remove-destroyed', {
  ...inOrder({
    remove: (game) => {
      const { ships, waitingAttacks } = game.state;
      const ship = ships.find(
        (other) => isDoomed(other) && !(waitingAttacks && other.destruction) && !isKeptInPlay(game, other),
      );
      return ship && [waitingAttacks ? announce(ship) : destroyShip({ ship: ship.id }), AGAIN];
    },
  }),
  owned: false,
  resultIfIdle: ({ state }) => (state.ships.some(isDoomed) ? undefined : null),
});

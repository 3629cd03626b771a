import { conditionCard } from '../catalog/index.js';
import {
  type Condition,
  type Game,
  type Json,
  type Ship,
  type ShipEvent,
  type ShipId,
  type Source,
  step,
  timing,
} from '../core/index.js';
import { discardCardOn } from './damage/deck.js';

declare module '../core/hooks.js' {
  interface Timings {
    conditionAssigned: ShipEvent & { uid: number };
  }
  interface Checks {
    /** With this pilot ability. */
    cannotAssignConditions: { source: Source };
  }
}

export const hasCondition = (ship: Ship, xws: string): boolean =>
  ship.conditions.some((condition) => condition.xws === xws);

function takeOff(game: Game, ship: Ship, condition: Condition): void {
  game.alter(ship, { conditions: ship.conditions.filter((other) => other !== condition) });
  game.emit('condition-removed', { ship: ship.id, condition: condition.xws });
}

/** A side has one copy of a unique condition, so assigning it again moves it, with whatever is on it. */
export const assignCondition = step<ShipEvent & { xws: string; by: ShipId; data?: Json }>('assign-condition', {
  assign: (game, { ship: id, xws, by, data }) => {
    const ship = game.ship(id);
    if (ship.status === 'destroyed') return null;
    // A position need not say who assigned a condition. It is then taken to be ours if it is on the same side.
    const isOurs = (other: Condition): boolean =>
      other.xws === xws &&
      (other.by === null
        ? game.state.ships.some(({ side, conditions }) => side === ship.side && conditions.includes(other))
        : game.ship(other.by).side === game.ship(by).side);
    const bearer = conditionCard(xws).unique
      ? game.state.ships.find(({ conditions }) => conditions.some(isOurs))
      : undefined;
    const old = bearer?.conditions.find(isOurs);
    // Each side has a damage deck of its own, and a card from one cannot go to another.
    if (bearer && old && (bearer.side !== ship.side || ship.sections)) discardCardOn(game, bearer, old);
    if (bearer && old) takeOff(game, bearer, old);
    const condition = { ...old, uid: game.nextUid(), xws, by, ...(data !== undefined && { data }) };
    game.alter(ship, { conditions: [...ship.conditions, condition] });
    game.emit('condition-assigned', { ship: id, condition: xws });
    return timing('conditionAssigned', { ship: id, uid: condition.uid });
  },
});

export const removeCondition = step<ShipEvent & { uid: number }>('remove-condition', {
  remove: (game, { ship, uid }) => {
    const condition = game.ship(ship).conditions.find((candidate) => candidate.uid === uid);
    if (!condition) return;
    discardCardOn(game, game.ship(ship), condition);
    takeOff(game, game.ship(ship), condition);
  },
});

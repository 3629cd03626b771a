import {
  AGAIN,
  endSpan,
  type Game,
  goTo,
  into,
  type Nothing,
  type Ship,
  type ShipEvent,
  shipStep,
  step,
  timing,
  wording,
} from '../../core/index.js';
import { alternativesToAttacking, performAttack } from '../attack/declare.js';
import { shotsFor, wouldWasteAttack } from '../attack/shots.js';
import { removeDestroyed } from '../damage/destruction.js';
import { settle } from '../ending.js';
import { skillOf } from '../stats.js';
import { shipsInPlay } from '../table.js';
import { askOrder, beginTurn, nextInOrder } from './turns.js';

declare module '../../core/hooks.js' {
  // In the order in which they come.
  interface Timings {
    startOfCombat: Nothing;
    /** It has become the active ship. */
    engaging: ShipEvent;

    endOfCombat: Nothing;
  }
}

export const engage = shipStep<ShipEvent & { attacked?: boolean; again?: boolean; wasted?: boolean }>('engage', {
  begin: (_, { ship }) => [timing('engaging', { ship })],
  attack: (game, locals) => {
    locals.wasted = wouldWasteAttack(game, game.ship(locals.ship));
    return into('attacked', performAttack({ ship: locals.ship }));
  },
  // A huge ship goes on until it has fired every weapon, or passes.
  'other-weapons': (game, { ship, attacked, again = attacked }) =>
    again && game.ship(ship).sections && [settle(game), into('again', performAttack({ ship })), AGAIN],
  forgo: (_, { ship, attacked, wasted = !attacked }) => wasted && timing('attackForgone', { ship }),
});

/** A ship whose skill has risen above the step that the phase has reached has missed its turn. */
function waitingToEngage(game: Game): Ship[] {
  const reached = game.state.skillStep ?? Infinity;
  return shipsInPlay(game).filter((ship) => !ship.round.engaged && skillOf(game, ship) <= reached);
}

/** Order matters only among ships that have something to do, and those go first. */
function worthOrdering(game: Game, tied: Ship[]): Ship[] {
  if (tied.length < 2) return tied;
  const busy = tied.filter((ship) => shotsFor(game, ship).length > 0 || alternativesToAttacking(game, ship).length > 0);
  return busy.length > 0 ? busy : tied.slice(0, 1);
}

const NEXT_TO_ATTACK = wording('order-attack', 'Choose the ship that attacks next');

export const combatPhase = step<object>('combat-phase', {
  start: (game) => [timing('startOfCombat', {}), settle(game)],
  next: (game) =>
    askOrder(game, worthOrdering(game, nextInOrder(game, waitingToEngage(game), 'highest')), NEXT_TO_ATTACK, (ship) => {
      beginTurn(game, ship);
      ship.round.engaged = true;
      return engage({ ship: ship.id });
    }) ?? goTo('end'),
  'turn-over': (game) => {
    endSpan(game, 'turn');
    game.state.active = null;
    return [removeDestroyed({}), settle(game), goTo('next')];
  },
  end: (game) => {
    game.state.skillStep = null;
    return [removeDestroyed({}), settle(game), timing('endOfCombat', {})];
  },
});

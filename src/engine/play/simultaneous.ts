import {
  AGAIN,
  ask,
  type Call,
  type Flow,
  type Game,
  type Impact,
  offer,
  orderMatters,
  type Ship,
  step,
  type Timings,
  type Token,
} from '../core/index.js';
import { hullLeft } from './stats.js';

type Moment = keyof Timings;

const GAINING: Moment[] = ['wouldGainToken', 'tokenGained'];
const LOSING_A_SHIELD: Moment[] = ['wouldSufferDamage', 'shieldLost', 'damageSuffered'];
const TAKING_A_CARD: Moment[] = [...LOSING_A_SHIELD, 'drawingDamageCard', 'damageCardDealt'];
const DYING: Moment[] = [...TAKING_A_CARD, 'wouldBeDestroyed', 'becomesDestroyed', 'destroyed', 'shipRemoved'];

/** The impact, unless a card or the mission answers one of the moments that it brings about for the ship. */
export const unlessAnswered = (game: Game, ship: Ship, moments: readonly Moment[], impact: Impact): Impact =>
  moments.some((moment) => game.isAnsweredByCard(moment, ship)) ? 'anything' : impact;

export const impactOfGaining = (game: Game, ship: Ship, token: Token): Impact =>
  token === 'tractor-beam'
    ? 'anything'
    : unlessAnswered(game, ship, GAINING, { ship: ship.id, part: token, change: 'gain' });

export const impactOfRemoving = (game: Game, ship: Ship, token: Token): Impact =>
  unlessAnswered(game, ship, ['tokenRemoved'], { ship: ship.id, part: token });

export const impactOfCondition = (game: Game, ship: Ship): Impact =>
  unlessAnswered(game, ship, ['conditionAssigned'], { ship: ship.id, part: 'conditions', change: 'assign' });

const isCarrier = ({ state }: Game, { id }: Ship): boolean => state.ships.some(({ carrier }) => carrier === id);

/** Of so many points of normal damage. */
export function impactOfDamage(game: Game, ship: Ship, points = 1): Impact {
  const lethal = ship.sections !== undefined || points >= ship.shields + hullLeft(game, ship);
  if (lethal && isCarrier(game, ship)) return 'anything';
  const moments = lethal ? DYING : points > ship.shields ? TAKING_A_CARD : LOSING_A_SHIELD;
  return unlessAnswered(game, ship, moments, { ship: ship.id, change: 'damage' });
}

/** Of damage that is rolled for, or that can be critical. */
export const impactOfAnyDamage = (game: Game, ship: Ship): Impact =>
  isCarrier(game, ship)
    ? 'anything'
    : unlessAnswered(game, ship, [...DYING, ...GAINING, 'beforeRoll', 'diceRolled'], { ship: ship.id });

/** What an effect does to one of the ships or pieces that it reaches. */
interface Share {
  id: string;
  name: string;
  calls: Call[];
}

export const resolveInChosenOrder = step<{ seat: number; question: string; prompt: string; left: Share[] }>(
  'resolve-in-chosen-order',
  {
    next: (_, locals) => {
      const offers = locals.left.map((share) => {
        const take = (): Flow => {
          locals.left = locals.left.filter((other) => other !== share);
          return [share.calls, AGAIN];
        };
        return offer(share.id, share.name, take, { target: share.id });
      });
      return ask({ seat: locals.seat, kind: 'choice', question: locals.question, prompt: locals.prompt, offers });
    },
  },
);

export interface ShipEffect {
  impact: (ship: Ship) => Impact[];
  do: (ship: Ship) => Call;
}

/** One effect on several ships. The seat that controls it picks their order, where that could matter. */
export function affectEach(seat: number, ships: readonly Ship[], effect: ShipEffect): Call[] {
  if (ships.length < 2 || !orderMatters(ships.map(effect.impact))) return ships.map(effect.do);
  const left = ships.map((ship) => ({ id: ship.id, name: ship.name, calls: [effect.do(ship)] }));
  return [
    resolveInChosenOrder({
      seat,
      question: 'order-ships-affected',
      prompt: 'Choose the ship that is affected next',
      left,
    }),
  ];
}

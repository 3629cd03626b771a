// A match's standing orders. They are stored beside its versions and in none of them, so no view can show them.
import { type Orders, ordersIn, type Plan, roundsOfDials } from '../../engine/index.js';
import type { MatchVersion } from './match-version.js';

/** By seat. Orders hold only while the player who gave them has the seat. */
export type OrderBook = Record<number, { playerId: string; orders: Orders }>;

/** It is stored only if the book is still as it was `before`. */
export interface OrdersChange {
  before: OrderBook;
  after: OrderBook;
}

export const NO_ORDERS: Orders = { obvious: false, delegate: [], plans: [] };

/** A player may set dials for this many rounds ahead, and still be said to play the match. */
const ATTENDED_ROUNDS = 2;

const isEmpty = ({ obvious, delegate, plans }: Orders): boolean => !obvious && delegate.length + plans.length === 0;

/** Whether they can keep a match going as a bot would. */
export const playUnaided = (orders: Orders): boolean => roundsOfDials(orders) > ATTENDED_ROUNDS;

/** The ids of the players who have given such orders. */
export const absentFrom = (book: OrderBook): string[] => [
  ...new Set(Object.values(book).flatMap(({ playerId, orders }) => (playUnaided(orders) ? playerId : []))),
];

export function ordersOf(book: OrderBook, { lobby, record }: MatchVersion, seat: number): Orders {
  const given = book[seat];
  const holds = given && given.playerId === lobby.seats[seat]?.player?.id;
  return holds ? ordersIn(given.orders, record.state?.round ?? 0) : NO_ORDERS;
}

export function withOrders(book: OrderBook, seat: number, playerId: string, orders: Orders): OrderBook {
  const { [seat]: replaced, ...others } = book;
  return isEmpty(orders) ? others : { ...others, [seat]: { playerId, orders } };
}

export function withoutPlan(book: OrderBook, seat: number, used: Plan | undefined): OrderBook {
  const given = book[seat];
  if (!given || !used) return book;
  const plans = given.orders.plans.filter((plan) => plan !== used);
  return withOrders(book, seat, given.playerId, { ...given.orders, plans });
}

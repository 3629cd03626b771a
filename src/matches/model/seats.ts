import type { Lobby, Person, Seat, SeatForce } from './record.js';
import { illegalSeats, MatchRefusal } from './refusal.js';

export const MAX_SEATS = 24;

export const seatsOf = ({ seats }: Lobby, playerId: string | undefined): number[] =>
  seats.map(({ player }, seat) => (player && player.id === playerId ? seat : -1)).filter((seat) => seat >= 0);

/** Who sat down in a seat, whether or not the bot has taken it over since. */
export const personIn = ({ player, replaced }: Seat): Person | null => player ?? replaced;

/** Whether the bot holds a seat, or may come to. */
const hasBot = ({ seats, clock }: Lobby): boolean =>
  clock?.onTimeout === 'bot' || seats.some(({ controller }) => controller === 'bot');

/** A clock that plays the default sooner than this keeps the server as busy as a bot does. */
const SHORT_CLOCK_SECONDS = 30;

/** Whether the server may play the match without anybody's help. */
export const playsItself = (lobby: Lobby): boolean =>
  hasBot(lobby) || (lobby.clock?.onTimeout === 'default' && lobby.clock.seconds < SHORT_CLOCK_SECONDS);

export const hasOpenSeat = ({ seats }: Lobby): boolean => seats.some(({ controller }) => controller === 'open');

/** The seat that brings a side's force. */
export const firstSeatOf = ({ seats }: Lobby, side: string): number => seats.findIndex((seat) => seat.side === side);

export const forceOf = (lobby: Lobby, side: string): SeatForce | null =>
  lobby.seats[firstSeatOf(lobby, side)]?.brought ?? null;

export function openSeat({ seats }: Lobby, seat: number): Seat {
  const found = seats[seat];
  if (!found) throw illegalSeats(`There is no seat ${seat}; the last is ${seats.length - 1}.`);
  if (found.controller !== 'open') throw new MatchRefusal('seat-taken', `Seat ${seat} is taken.`);
  return found;
}

export const withSeat = (lobby: Lobby, seat: number, change: Partial<Seat>): Lobby => ({
  ...lobby,
  seats: lobby.seats.map((held, index) => (index === seat ? { ...held, ...change } : held)),
});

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

/** A clock that answers for a player sooner than this keeps the server as busy as a bot does. */
const SHORT_CLOCK_SECONDS = 30;

/** Whether the server may play the match without anybody's help. */
export const playsItself = (lobby: Lobby): boolean =>
  hasBot(lobby) ||
  (lobby.clock !== null && lobby.clock.onTimeout !== 'forfeit' && lobby.clock.seconds < SHORT_CLOCK_SECONDS);

export const hasOpenSeat = ({ seats }: Lobby): boolean => seats.some(({ controller }) => controller === 'open');

/** The ids of all who have sat down, once each. */
export const peopleIn = ({ seats }: Lobby): string[] => [...new Set(seats.flatMap((seat) => personIn(seat)?.id ?? []))];

/** The ids of the players who have a challenge to answer. */
export const inviteesOf = ({ status, seats }: Lobby): string[] =>
  status === 'open' ? [...new Set(seats.flatMap((seat) => (seat.controller === 'open' && seat.for) || []))] : [];

/** The seat that a player would join: the one `named`, or else one that is kept for them, or else one for anybody. */
export function seatToJoin({ seats }: Lobby, playerId: string, named: number | undefined): number {
  const keptFor = (id?: string): number => seats.findIndex((seat) => seat.controller === 'open' && seat.for === id);
  const seat = named ?? [keptFor(playerId), keptFor()].find((found) => found >= 0);
  if (seat === undefined) throw new MatchRefusal('not-invited', 'Every open seat is kept for another player.');
  const wanted = seats[seat];
  if (wanted?.controller === 'open' && (wanted.for ?? playerId) !== playerId)
    throw new MatchRefusal('not-invited', `Seat ${seat} is kept for another player.`);
  return seat;
}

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

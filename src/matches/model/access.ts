// Who may see a match, and who may act in it.
import { hash } from 'node:crypto';
import type { MatchVersion } from './match-version.js';
import type { Lobby } from './record.js';
import { MatchRefusal, noSuchMatch } from './refusal.js';
import { personIn, seatsOf } from './seats.js';

/** Whoever asks to see a match. */
export interface Visitor {
  playerId?: string | undefined;
  inviteCode?: string | undefined;
}

/** Its host, its players, and those who were challenged to it. */
export const isMember = ({ hostId, seats }: Lobby, playerId: string | undefined): boolean =>
  playerId !== undefined &&
  (hostId === playerId || seats.some((seat) => personIn(seat)?.id === playerId || seat.for === playerId));

/** Hashes are compared, so that the time taken tells nothing of the code. */
export const isInvited = ({ inviteCode }: Lobby, code: string | undefined): boolean =>
  code !== undefined && inviteCode !== null && hash('sha256', code) === hash('sha256', inviteCode);

/** To outsiders, a private match is like one that does not exist. */
export function assertVisible({ id, lobby }: MatchVersion, { playerId, inviteCode }: Visitor): void {
  if (lobby.visibility === 'public' || isMember(lobby, playerId)) return;
  if (lobby.status !== 'open' || !isInvited(lobby, inviteCode)) throw noSuchMatch(id);
}

export function assertHost(match: MatchVersion, playerId: string): void {
  assertVisible(match, { playerId });
  if (match.lobby.hostId === playerId) return;
  throw new MatchRefusal('not-the-host', 'Only the player who created a match may cancel it.');
}

/** The player's seats. Refuses a player who has none. */
export function seatsHeld(match: MatchVersion, playerId: string): [number, ...number[]] {
  const [first, ...others] = seatsOf(match.lobby, playerId);
  if (first !== undefined) return [first, ...others];
  assertVisible(match, { playerId });
  throw new MatchRefusal('not-seated', 'You hold no seat in this match.');
}

/** The seat that the player names, or else their first that is still playing. */
export function seatToConcede(match: MatchVersion, playerId: string, named: number | undefined): number {
  const held = seatsHeld(match, playerId);
  const seat = named ?? held.find((index) => !match.lobby.seats[index]?.conceded) ?? held[0];
  if (!held.includes(seat)) throw new MatchRefusal('not-your-seat', `You do not hold seat ${seat}.`);
  return seat;
}

// The ways in which a match changes, but for take-backs.
// Each takes a version, leaves it as it was, and returns the next or refuses.
import { type Command, copyJson, type GameHandle, type Json, type Referee, type Viewer } from '../../engine/index.js';
import { clocksAfter, expiredClock, type Move } from './clocks.js';
import { countsAfter } from './counts.js';
import { MatchVersion, type Update } from './match-version.js';
import type { OrdersChange } from './orders.js';
import type { CancelReason, Lobby, MatchRecord, RecordedAction, RecordedEvent, Seat } from './record.js';
import { MatchRefusal } from './refusal.js';
import { hasOpenSeat, inviteesOf, peopleIn, seatsOf, withSeat } from './seats.js';

export interface Change extends Update {
  action: RecordedAction;
  /** The versions that lead up to it, if it ends a batch. All are stored, or none. */
  earlier?: Change[];
  orders?: OrdersChange;
}

/** Pauses while the game starts. A fork starts from its `position`. */
export function* create(referee: Referee, id: string, lobby: Lobby, position?: GameHandle): Generator<void, Change> {
  const { record, game, events } = yield* startIfFull(referee, lobby, lobby.createdAt, position);
  return { match: new MatchVersion(referee, id, 0, record, game), action: { type: 'create' }, events };
}

export function* join(
  match: MatchVersion,
  seat: number,
  taken: Seat,
  now: string,
  position?: GameHandle,
): Generator<void, Change> {
  const { record, game, events } = yield* startIfFull(match.referee, withSeat(match.lobby, seat, taken), now, position);
  return {
    match: match.next(record, game),
    action: { type: 'join', seat },
    events: [{ type: 'seat-taken', seat, side: taken.side }, ...events],
  };
}

export function command(
  match: MatchVersion,
  { decision, option, input }: Command,
  seats: Viewer,
  now: string,
  by?: 'bot' | 'clock' | 'orders',
): Change {
  const game = gameOf(match).copy();
  const { seat, events } = game.apply({ decision, option, input }, seats);
  return {
    match: match.next(afterPlay(match.record, game, events, now, { seat, byClock: by === 'clock' }), game),
    action: { type: 'command', seat, decision, option, input: input as Json | undefined, by },
    events,
  };
}

export function concede(match: MatchVersion, seat: number, now: string, by?: 'clock'): Change {
  const game = gameOf(match).copy();
  const events = game.concede(seat);
  const lobby = {
    ...withSeat(match.lobby, seat, { conceded: true }),
    ...(by && game.state.result && { endedByClock: true }),
  };
  return {
    match: match.next(afterPlay({ ...match.record, lobby }, game, events, now), game),
    action: { type: 'concede', seat, by },
    events,
  };
}

/** Plays on a match whose question today's rules no longer ask. Every clock starts afresh. */
export function resume(match: MatchVersion, now: string): Change {
  const game = gameOf(match).copy();
  if (!game.stalled) throw new MatchRefusal('not-overdue', 'The match has moved on.');
  const events = game.resume();
  return {
    match: match.next(afterPlay({ ...match.record, clocks: [] }, game, events, now), game),
    action: { type: 'resume' },
    events,
  };
}

const CANCELLING = { host: 'cancel', expired: 'expire', declined: 'decline' } as const;

/** Once a match has started, only one in which nobody but the bot has played can be cancelled. */
export function cancel(match: MatchVersion, now: string, reason: CancelReason): Change {
  if (match.lobby.status !== 'active' || peopleIn(match.lobby).length > 0) assertOpen(match.lobby);
  return {
    match: match.next({ ...match.record, lobby: { ...match.lobby, status: 'cancelled', finishedAt: now } }),
    action: { type: CANCELLING[reason] },
    events: [{ type: 'match-cancelled', reason }],
  };
}

export function decline(match: MatchVersion, playerId: string, now: string): Change {
  assertOpen(match.lobby);
  if (inviteesOf(match.lobby).includes(playerId)) return cancel(match, now, 'declined');
  throw new MatchRefusal('not-invited', 'No open seat in this match is kept for you.');
}

/** Opens all of a player's seats again. Their forces go with them, except from a fork, which keeps its original's. */
export function leave(match: MatchVersion, playerId: string): Change {
  assertOpen(match.lobby);
  const left = seatsOf(match.lobby, playerId);
  const emptied = { controller: 'open', player: null, ...(!match.lobby.forkOf && { brought: null }) } as const;
  const lobby = left.reduce((rest, seat) => withSeat(rest, seat, emptied), match.lobby);
  return {
    match: match.next({ ...match.record, lobby }),
    action: { type: 'leave', seats: left },
    events: left.map((seat) => ({ type: 'seat-left', seat, side: lobby.seats[seat]?.side ?? '' })),
  };
}

/** The match becomes public once all who have played in it agree. The host of a match of bots decides alone. */
export function publish(match: MatchVersion, playerId: string): Change {
  const { visibility, hostId, publishedBy: agreed = [] } = match.lobby;
  if (visibility === 'public') throw new MatchRefusal('already-public', 'The match is public.');
  const game = gameOf(match);
  const people = peopleIn(match.lobby);
  const asked = people.length > 0 ? people : [hostId];
  if (!asked.includes(playerId)) throw new MatchRefusal('not-seated', 'Only its players may make a match public.');
  if (agreed.includes(playerId)) throw new MatchRefusal('already-agreed', 'You have agreed; others have yet to.');
  const publishedBy = [...agreed, playerId];
  const published = asked.every((id) => publishedBy.includes(id));
  const lobby: Lobby = { ...match.lobby, publishedBy, ...(published && { visibility: 'public', inviteCode: null }) };
  return {
    match: match.next({ ...match.record, lobby }, game),
    action: { type: 'publish' },
    events: [{ type: 'publication-agreed', published }],
  };
}

export function isOverdue({ lobby, record }: MatchVersion, now: string): boolean {
  return lobby.status === 'open' ? lobby.expiresAt <= now : expiredClock(record, now) !== undefined;
}

/** What the passing of time does: an open match expires, or a seat's clock runs out. `answer` is the bot's, for `bot-once`. */
export function timeOut(match: MatchVersion, now: string, answer?: Command): Change {
  if (!isOverdue(match, now)) throw new MatchRefusal('not-overdue', 'The match has moved on.');
  const seat = expiredClock(match.record, now)?.seat;
  const onTimeout = match.lobby.clock?.onTimeout;
  if (seat === undefined || !onTimeout) return cancel(match, now, 'expired');
  const change = ON_TIMEOUT[onTimeout](match, seat, now, answer);
  return { ...change, events: [{ type: 'clock-expired', seat, onTimeout }, ...change.events] };
}

const ON_TIMEOUT = {
  default(match: MatchVersion, seat: number, now: string): Change {
    const [decision] = gameOf(match).decisions([seat]);
    if (!decision) throw new Error(`Seat ${seat} has a clock running, and nothing to decide.`);
    return command(match, { decision: decision.id, option: decision.default }, [seat], now, 'clock');
  },
  bot(match: MatchVersion, seat: number, now: string): Change {
    const game = gameOf(match);
    const replaced = match.lobby.seats[seat]?.player ?? null;
    const lobby = withSeat(match.lobby, seat, { controller: 'bot', player: null, replaced });
    return {
      match: match.next(afterPlay({ ...match.record, lobby }, game, [], now), game),
      action: { type: 'take-over', seat },
      events: [],
    };
  },
  'bot-once'(match: MatchVersion, seat: number, now: string, answer?: Command): Change {
    const isAsked = gameOf(match).state.open.some((open) => open.id === answer?.decision && open.seat === seat);
    if (!answer || !isAsked) throw new MatchRefusal('not-overdue', 'The match has moved on.');
    return command(match, answer, [seat], now, 'clock');
  },
  forfeit: (match: MatchVersion, seat: number, now: string): Change => concede(match, seat, now, 'clock'),
};

export function assertOpen({ status }: Lobby): void {
  if (status !== 'open') throw new MatchRefusal('match-not-open', `The match is ${status}, and no longer open.`);
}

export function gameOf({ lobby, game }: MatchVersion): GameHandle {
  if (lobby.status === 'cancelled') throw new MatchRefusal('match-over', 'The match was cancelled.');
  if (game) return game;
  throw new MatchRefusal('match-not-started', 'The match starts when its last seat is taken.');
}

function* startIfFull(
  referee: Referee,
  lobby: Lobby,
  now: string,
  position?: GameHandle,
): Generator<void, { record: MatchRecord; game?: GameHandle; events: RecordedEvent[] }> {
  const waiting: MatchRecord = { lobby, state: null, clocks: [], counts: {} };
  if (hasOpenSeat(lobby)) return { record: waiting, events: [] };
  const { mission, options, seed, seats, sandbox } = lobby;
  const forces = Object.fromEntries(seats.flatMap(({ side, brought }) => (brought ? [[side, brought.force]] : [])));
  const setup = { mission, options, seed, seats: seats.map(({ side }) => side), forces, ...(sandbox && { sandbox }) };
  const fork = position?.fork(seed);
  const { game, events } = fork ? { game: fork, events: fork.resume() } : yield* referee.startInSteps(copyJson(setup));
  const started: Lobby = { ...lobby, status: 'active', startedAt: now };
  return { record: afterPlay({ ...waiting, lobby: started }, game, events, now), game, events };
}

/** The record with the game's new state, and with the status, clocks and counts that follow from it. A request for a take-back lapses. */
export function afterPlay(
  { lobby: before, clocks, counts }: MatchRecord,
  game: GameHandle,
  events: RecordedEvent[],
  now: string,
  move?: Omit<Move, 'events'>,
): MatchRecord {
  const lobby = before.takeback ? { ...before, takeback: null } : before;
  return {
    lobby: game.state.result ? { ...lobby, status: 'finished', finishedAt: now } : lobby,
    state: game.state,
    clocks: clocksAfter(clocks, lobby, game, now, move && { ...move, events }),
    counts: countsAfter(counts, events),
  };
}

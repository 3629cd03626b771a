// What the API shows of a stored match. As in the engine, each view is built up from what its viewer may see.
import { eventFor, type GameView, seedHash, type Viewer } from '../../engine/index.js';
import { isMember } from '../model/access.js';
import type { MatchVersion } from '../model/match-version.js';
import type { Lobby, RecordedEvent } from '../model/record.js';
import { forceOf, seatsOf } from '../model/seats.js';
import { endingText, ON_TIME, resultView } from './ending.js';
import type { Match, MatchEvent, MatchHeader, MatchSeat, TimeoutRule } from './matches.responses.js';

/** The part of a match that changes only when its lobby does. */
type LobbyView = Omit<MatchHeader, 'version'>;

/** A match as one viewer sees it, in parts that change at different rates. */
export interface MatchParts {
  lobby: () => LobbyView;
  progress: Omit<Match, keyof LobbyView | keyof GameView>;
  game: Pick<Match, keyof GameView>;
}

export function matchParts(match: MatchVersion, playerId: string | undefined): MatchParts {
  const { id, version, lobby, record } = match;
  return {
    lobby: () => lobbyView(id, lobby, playerId),
    progress: { version, deadlines: record.clocks.map(({ seat, at }) => ({ seat, at })) },
    game: gameSeenBy(match, seatsOf(lobby, playerId)),
  };
}

export function gameSeenBy(match: MatchVersion, seats: Viewer): MatchParts['game'] {
  const game = match.gameFor(seats);
  return game.result ? { ...game, result: resultView(match.lobby, game) } : (game as GameView & { result: null });
}

export function matchView(match: MatchVersion, playerId: string | undefined): Match {
  const { lobby, progress, game } = matchParts(match, playerId);
  return Object.assign(lobby(), progress, game);
}

export function lobbyView(id: string, lobby: Lobby, playerId: string | undefined): LobbyView {
  const { mission, status, options, visibility, inviteCode, seed, hostId, createdAt, startedAt, finishedAt } = lobby;
  return {
    id,
    mission,
    status,
    options,
    visibility,
    ...(inviteCode !== null && isMember(lobby, playerId) && { inviteCode }),
    sandbox: lobby.sandbox !== null,
    forkOf: lobby.forkOf,
    clock: lobby.clock,
    seedHash: seedHash(seed),
    ...(status === 'finished' && { seed }),
    hostId,
    createdAt,
    expiresAt: status === 'open' ? lobby.expiresAt : null,
    startedAt,
    finishedAt,
    seats: seatViews(lobby, playerId),
    labels: lobby.labels ?? [],
    publishedBy: lobby.publishedBy ?? [],
    takebacks: lobby.takebacks ?? true,
    takeback: lobby.takeback ?? null,
    takenBack: lobby.takenBack ?? 0,
  };
}

function seatViews(lobby: Lobby, playerId: string | undefined): MatchSeat[] {
  const ownSides = lobby.seats.filter(({ player }) => player && player.id === playerId).map(({ side }) => side);
  return lobby.seats.map(
    ({ side, controller, player, replaced, conceded, brought, for: invitee, level = 'standard' }, seat) => {
      const visible = lobby.startedAt !== null || ownSides.includes(side);
      const shown = visible ? brought : null;
      return {
        seat,
        side,
        controller,
        ...(controller === 'bot' && { level }),
        player,
        replaced,
        ...(invitee && { for: invitee }),
        conceded,
        faction: (visible ? forceOf(lobby, side)?.faction : null) ?? null,
        points: shown?.points ?? null,
        variant: shown?.force.variant ?? null,
        squads: shown?.squads ?? [],
      };
    },
  );
}

const CANCELLED = {
  host: 'The match is cancelled.',
  expired: 'The match has expired, with a seat still open.',
  declined: 'The challenge is declined.',
};
const TIMED_OUT: Record<TimeoutRule, string> = {
  default: 'takes the default',
  bot: 'the bot takes over',
  'bot-once': 'the bot answers for it',
  forfeit: 'forfeits',
};

const TAKEBACK = { 'takeback-asked': 'asks', 'takeback-accepted': 'agrees', 'takeback-declined': 'declines' };

/** Cuts events of this version, or of earlier ones, to what the player may know. */
export function eventsSeenBy(
  match: MatchVersion,
  playerId: string | undefined,
  events: readonly RecordedEvent[],
): MatchEvent[] {
  return eventViews(match, events, seatsOf(match.lobby, playerId));
}

export function eventViews(
  { record: { state } }: MatchVersion,
  events: readonly RecordedEvent[],
  viewer: Viewer | 'everything',
): MatchEvent[] {
  const [first] = events;
  const isForfeit = first?.type === 'clock-expired' && first.onTimeout === 'forfeit';
  const table = state ?? { seats: [], ships: [] };
  return events.map((event): MatchEvent => {
    switch (event.type) {
      case 'seat-taken':
        return { ...event, text: `Seat ${event.seat} is taken, for ${event.side}.` };
      case 'seat-left':
        return { ...event, text: `Seat ${event.seat} is open again, for ${event.side}.` };
      case 'match-cancelled':
        return { ...event, text: CANCELLED[event.reason] };
      case 'clock-expired':
        return { ...event, text: `Seat ${event.seat} is out of time, and ${TIMED_OUT[event.onTimeout]}.` };
      case 'publication-agreed':
        return {
          ...event,
          text: event.published ? 'The match is now public.' : 'A player agrees to make the match public.',
        };
      case 'takeback-asked':
      case 'takeback-accepted':
      case 'takeback-declined':
        return { ...event, text: `Seat ${event.seat} ${TAKEBACK[event.type]} to go back to version ${event.version}.` };
      case 'taken-back':
        return { ...event, text: `The game goes back to version ${event.version}.` };
      default: {
        const seen = eventFor(table, event, viewer);
        return isForfeit ? asForfeit(seen) : seen;
      }
    }
  });
}

/** To the rules a forfeit is a concession, as they know nothing of clocks. */
function asForfeit(event: MatchEvent): MatchEvent {
  if (event.type === 'seat-conceded') return { ...event, text: `Seat ${event.seat} has lost on time.` };
  const endsOnTime = event.type === 'match-finished' && event.result.reason === 'concession';
  return endsOnTime ? { ...event, text: endingText(event.result, ON_TIME) } : event;
}

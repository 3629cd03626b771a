import type { GameHandle, State } from '../../engine/index.js';
import type { Lobby, MatchRecord, RecordedEvent, RunningClock } from './record.js';

export interface Move {
  seat: number;
  events: readonly RecordedEvent[];
  byClock: boolean;
}

export const secondsAfter = (time: string, seconds: number): string =>
  new Date(Date.parse(time) + seconds * 1000).toISOString();

/** After an outage several may have run out, and the first to do so counts first. */
export const expiredClock = ({ clocks }: MatchRecord, now: string): RunningClock | undefined =>
  clocks.filter(({ at }) => at <= now).sort((a, b) => Date.parse(a.at) - Date.parse(b.at))[0];

/** A seat's clock starts when the match begins to wait for it, and again at each of its answers. */
export function clocksAfter(
  before: readonly RunningClock[],
  { clock, seats }: Lobby,
  game: GameHandle,
  now: string,
  move?: Move,
): RunningClock[] {
  if (!clock) return [];
  const awaited = game.waitingFor().filter((seat) => seats[seat]?.controller === 'player');
  return awaited.map((seat) => {
    const running = before.find((candidate) => candidate.seat === seat);
    const kept = running && (seat === move?.seat ? keptThroughDials(running, game.state, move) : running);
    return kept ?? { seat, at: secondsAfter(now, clock.seconds), revising: false };
  });
}

/**
 * The clock runs on after a dial that the clock itself set, so that an absent player is not waited for once for each
 * ship, and after a dial is changed, so that changing dials cannot stall a match.
 */
function keptThroughDials(
  running: RunningClock,
  { phase }: State,
  { events, byClock }: Move,
): RunningClock | undefined {
  const [{ type } = { type: undefined }] = events;
  if (phase !== 'planning' || (type !== 'dial-set' && type !== 'dial-cleared')) return undefined;
  const revising = running.revising || type === 'dial-cleared';
  return revising || byClock ? { ...running, revising } : undefined;
}

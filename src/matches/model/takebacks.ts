// Going back to an earlier version by consent. Each step is a new version, so history keeps everything.
import { afterPlay, type Change, gameOf } from './changes.js';
import type { MatchVersion } from './match-version.js';
import type { AskedTakeback, Lobby } from './record.js';
import { MatchRefusal } from './refusal.js';

const illegal = (message: string): MatchRefusal => new MatchRefusal('illegal-takeback', message);

/** The sides of those among `seats` in which a person still plays. */
const sidesAt = ({ seats: all }: Lobby, seats: readonly number[]): string[] =>
  all.filter(({ player, conceded }, seat) => player && !conceded && seats.includes(seat)).map(({ side }) => side);

/** The first of a player's seats that is still playing. */
function playingSeat(match: MatchVersion, held: readonly number[]): number {
  if (gameOf(match).state.result) throw new MatchRefusal('match-over', 'The match is over, and its seed is known.');
  const seat = held.find((index) => !match.lobby.seats[index]?.conceded);
  if (seat === undefined) throw new MatchRefusal('not-seated', 'You are no longer playing in this match.');
  return seat;
}

/** `earlier` is the match at the version that the holder of these seats wants back. */
export function ask(match: MatchVersion, held: readonly number[], earlier: MatchVersion, now: string): Change {
  const { lobby } = match;
  const { version } = earlier;
  const seat = playingSeat(match, held);
  if (lobby.takebacks === false) throw new MatchRefusal('takebacks-forbidden', 'This match allows no take-backs.');
  if (lobby.takeback) throw new MatchRefusal('takeback-pending', 'Another take-back is waiting for an answer.');
  if (version >= match.version) throw illegal(`Name a version before the latest, which is ${match.version}.`);
  if (!earlier.game) throw illegal(`The match had not started at version ${version}.`);
  if (lobby.seats.some(({ conceded }, index) => conceded !== earlier.lobby.seats[index]?.conceded))
    throw illegal(`A seat has conceded since version ${version}, and that cannot be taken back.`);
  const waitingFor = [...new Set(sidesAt(lobby, [...lobby.seats.keys()]))];
  return agree(match, held, { version, seat, waitingFor }, earlier, now, {
    action: { type: 'ask-takeback', seat, version },
    events: [{ type: 'takeback-asked', seat, version }],
  });
}

/** The request that an answer is to. One that names its `version` cannot be taken for an answer to a later request. */
export function pending({ lobby: { takeback } }: MatchVersion, version: number | undefined): AskedTakeback {
  if (takeback && takeback.version === (version ?? takeback.version)) return takeback;
  throw new MatchRefusal(
    'no-takeback',
    'No such take-back is waiting for an answer. A request lapses when play moves on.',
  );
}

export function accept(match: MatchVersion, held: readonly number[], earlier: MatchVersion, now: string): Change {
  const seat = playingSeat(match, held);
  const asked = pending(match, earlier.version);
  if (!sidesAt(match.lobby, held).some((side) => asked.waitingFor.includes(side)))
    throw new MatchRefusal('already-agreed', 'Your side has agreed; another has yet to.');
  return agree(match, held, asked, earlier, now, {
    action: { type: 'accept-takeback', seat, version: asked.version },
    events: [{ type: 'takeback-accepted', seat, version: asked.version }],
  });
}

/** Whoever asked may decline too, and so withdraw the request. */
export function decline(match: MatchVersion, held: readonly number[], { version }: AskedTakeback): Change {
  const seat = playingSeat(match, held);
  return {
    match: match.next({ ...match.record, lobby: { ...match.lobby, takeback: null } }, gameOf(match)),
    action: { type: 'decline-takeback', seat, version },
    events: [{ type: 'takeback-declined', seat, version }],
  };
}

/** Counts the consent of the sides of `held`, and goes back if no other is needed. */
function agree(
  match: MatchVersion,
  held: readonly number[],
  asked: AskedTakeback,
  earlier: MatchVersion,
  now: string,
  { action, events }: Omit<Change, 'match'>,
): Change {
  const { record, lobby } = match;
  const own = sidesAt(lobby, held);
  const waitingFor = asked.waitingFor.filter((side) => !own.includes(side));
  if (waitingFor.length > 0) {
    const waiting = { ...record, lobby: { ...lobby, takeback: { ...asked, waitingFor } } };
    return { match: match.next(waiting, gameOf(match)), action, events };
  }
  const game = gameOf(earlier).restoredAfter(gameOf(match));
  const counted = { ...lobby, takenBack: (lobby.takenBack ?? 0) + 1 };
  const restored = afterPlay({ ...record, lobby: counted, clocks: [], counts: earlier.record.counts }, game, [], now);
  return {
    match: match.next(restored, game),
    action,
    events: [...events, { type: 'taken-back', version: asked.version }],
  };
}

// What is copied out of a match so that it can be found and counted without being loaded.
import type { Phase, Result } from '../../engine/index.js';
import type { Lobby, MatchRecord, RecordedEvent } from '../model/record.js';
import { forceOf, inviteesOf, personIn } from '../model/seats.js';
import type { OutcomeRow, SideOutcomeRow } from './columns.js';

type TagKind =
  | 'absent'
  | 'player'
  | 'winner'
  | 'versus'
  | 'host'
  | 'sandbox'
  | 'faction'
  | 'pilot'
  | 'ship'
  | 'pilot-in-ship'
  | 'upgrade'
  | 'label'
  | 'challenged'
  | 'invited'
  | 'left';

export const tag = (kind: TagKind, ...values: string[]): string => `${kind}:${values.join('/')}`;

/** Forces are tagged only from the start, or a filter would give away what the lobby hides. */
export function tagsOf(lobby: Lobby, result: Result | null | undefined): Set<string> {
  const tags = new Set([tag('host', lobby.hostId), tag('sandbox', String(lobby.sandbox !== null))]);
  for (const label of lobby.labels ?? []) tags.add(tag('label', label));
  for (const id of inviteesOf(lobby)) tags.add(tag('invited', id));
  for (const seat of lobby.seats) {
    if (seat.for) tags.add(tag('challenged', seat.for));
    const { side, player, conceded, brought } = seat;
    const person = personIn(seat);
    if (player) tags.add(tag('player', player.id));
    if (player && !conceded && result?.winners.includes(side)) tags.add(tag('winner', player.id));
    for (const other of lobby.seats.filter((held) => held.side !== side).map(personIn))
      if (person && other) tags.add(tag('versus', ...[person.id, other.id].sort()));
    if (lobby.startedAt === null || !brought) continue;
    tags.add(tag('faction', brought.faction));
    for (const { name, ship, upgrades = {} } of brought.squads.flatMap(({ xws }) => xws.pilots)) {
      tags
        .add(tag('pilot', name))
        .add(tag('ship', ship))
        .add(tag('pilot-in-ship', name, ship));
      for (const xws of Object.values(upgrades).flat()) tags.add(tag('upgrade', xws));
    }
  }
  return tags;
}

/** As much of a lobby as a list shows. The sandbox's position and the squads as they were sent stay in the snapshots. */
export const listedLobby = (lobby: Lobby): Lobby => ({
  ...lobby,
  sandbox: lobby.sandbox && {},
  seats: lobby.seats.map(({ brought, ...seat }) => ({
    ...seat,
    brought: brought && { ...brought, force: { ...brought.force, squads: [] } },
  })),
});

export const period = (round: number | undefined, phase: Phase | undefined): string =>
  [round, phase].filter((part) => part !== undefined).join(':');

/** The rounds and phases under which an update is found: the one in which it was made, and each that it starts. */
export function periodsOf(madeIn: MatchRecord, events: readonly RecordedEvent[]): string[] {
  const started = events.filter((event) => event.type === 'phase-started');
  const touched = [madeIn.state ?? { round: 0, phase: 'setup' as const }, ...started];
  const names = touched.flatMap(({ round, phase }) => [
    period(round, undefined),
    period(undefined, phase),
    period(round, phase),
  ]);
  return [...new Set(names)];
}

/** Whoever conceded, or left their seat to the bot, has lost. */
export function outcomesOf(lobby: Lobby, { outcomes }: Result): OutcomeRow[] {
  return lobby.seats.map((held, seat) => ({
    seat,
    playerId: personIn(held)?.id ?? null,
    mission: lobby.mission,
    side: held.side,
    faction: forceOf(lobby, held.side)?.faction ?? '',
    outcome: held.conceded || held.replaced ? 'loss' : (outcomes[held.side] ?? 'draw'),
    counted: isCounted(lobby, seat),
  }));
}

export function sideOutcomesOf(lobby: Lobby, { outcomes }: Result): SideOutcomeRow[] {
  const { mission, seats } = lobby;
  const people = seats.map(personIn);
  const hasPlayerOnTwoSides = seats.some(({ side }, seat) =>
    seats.some((other) => other.side !== side && personIn(other) && personIn(other)?.id === people[seat]?.id),
  );
  if (!countsForStatistics(lobby) || hasPlayerOnTwoSides) return [];
  const playedBy = people.every(Boolean) ? 'people' : people.some(Boolean) ? 'people-and-bots' : 'bots';
  return Object.entries(outcomes).map(([side, outcome]) => ({ side, mission, playedBy, outcome }));
}

/** One that was made public later does not count, or players could pick the results that do. */
const countsForStatistics = ({ visibility, sandbox, publishedBy }: Lobby): boolean =>
  visibility === 'public' && !sandbox && !publishedBy;

/** A match counts once for a player, when it is against nobody but other people. */
function isCounted(lobby: Lobby, seat: number): boolean {
  const ids = lobby.seats.map((held) => personIn(held)?.id);
  const [id, side] = [ids[seat], lobby.seats[seat]?.side];
  if (id === undefined || !countsForStatistics(lobby) || ids.indexOf(id) !== seat) return false;
  return lobby.seats.every((other, index) => other.side === side || (ids[index] !== undefined && ids[index] !== id));
}

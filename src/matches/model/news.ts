// What a change puts in players' feeds.
import type { Lobby } from './record.js';
import { inviteesOf, peopleIn } from './seats.js';

export interface News {
  playerId: string;
  type: 'invited' | 'started' | 'your-turn' | 'takeback-asked' | 'finished' | 'cancelled';
}

const tell = (type: News['type'], ids: readonly string[]): News[] =>
  [...new Set(ids)].map((playerId) => ({ playerId, type }));

export function newsOf(before: Lobby | undefined, after: Lobby, newlyAwaited: readonly string[]): News[] {
  const turns = tell('your-turn', newlyAwaited);
  if (before === after) return turns;
  const { status, startedAt, takeback, seats } = after;
  const everyone = [after.hostId, ...peopleIn(after), ...seats.flatMap((seat) => seat.for ?? [])];
  const asked = seats.flatMap(({ side, player, conceded }) =>
    player && !conceded && takeback?.waitingFor.includes(side) ? player.id : [],
  );
  const hasEnded = (status === 'finished' || status === 'cancelled') && status !== before?.status;
  return [
    ...(before ? [] : tell('invited', inviteesOf(after))),
    ...(startedAt && !before?.startedAt ? tell('started', everyone) : []),
    ...(before?.takeback ? [] : tell('takeback-asked', asked)),
    ...turns,
    ...(hasEnded ? tell(status, everyone) : []),
  ];
}

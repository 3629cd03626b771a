// What the two lists of matches share: their filters, and a match as they show it.
import type { Match as MatchRow, Prisma } from '../../generated/prisma/client.js';
import { playerIn } from '../../missions/fields.js';
import { invalidRequest } from '../../platform/index.js';
import { type Lobby, upgraded } from '../model/record.js';
import { outcomesOf, tag } from '../storage/lookups.js';
import type { StoredStanding } from '../storage/standing.js';
import { resultView } from '../view/ending.js';
import type { MatchSummary } from '../view/matches.responses.js';
import { lobbyView } from '../view/views.js';
import type { MatchFilters } from './history.dto.js';

/** The columns that a summary is made of. */
export const LONG_COLUMNS = ['lobby', 'standing'];

export const hasTag = (wanted: string): Prisma.MatchWhereInput => ({ tags: { some: { tag: wanted } } });

export function visibleTo(callerId: string | undefined): Prisma.MatchWhereInput {
  const own =
    callerId === undefined
      ? []
      : [{ hostId: callerId }, hasTag(tag('player', callerId)), hasTag(tag('challenged', callerId))];
  return { OR: [{ visibility: 'public' }, ...own] };
}

/** The rarest first. */
export function tagsIn(filters: MatchFilters, callerId: string | undefined): string[] {
  const { sandbox, faction, label } = filters;
  const [player, opponent, winner, host] = [filters.player, filters.opponent, filters.winner, filters.host].map(
    (id) => id && playerIn(id, callerId),
  );
  const [pilot, ship, upgrade] = [filters.pilot, filters.ship, filters.upgrade].map((id) => id?.toLowerCase());
  if (opponent && !player)
    throw invalidRequest([{ field: 'opponent', message: 'opponent needs a player to be the opponent of' }]);
  return [
    player && opponent && tag('versus', ...[player, opponent].sort()),
    label && tag('label', label),
    winner && tag('winner', winner),
    player && !opponent && tag('player', player),
    host && tag('host', host),
    pilot && (ship ? tag('pilot-in-ship', pilot, ship) : tag('pilot', pilot)),
    upgrade && tag('upgrade', upgrade),
    ship && !pilot && tag('ship', ship),
    faction && tag('faction', faction),
    sandbox !== undefined && tag('sandbox', String(sandbox)),
  ].filter((wanted) => typeof wanted === 'string');
}

export function summaryOf(row: MatchRow, callerId: string | undefined): MatchSummary {
  const { lobby } = upgraded({ lobby: JSON.parse(row.lobby) as Lobby, state: null, clocks: [], counts: {} });
  const standing = JSON.parse(row.standing) as StoredStanding;
  const own =
    standing.result && callerId
      ? outcomesOf(lobby, standing.result).filter(({ playerId }) => playerId === callerId)
      : [];
  const outcome =
    new Set(own.map(({ side }) => side)).size === 1 ? (own[0]?.outcome as MatchSummary['outcome']) : undefined;
  return {
    ...lobbyView(row.id, lobby, callerId),
    version: row.version,
    ...standing,
    result: resultView(lobby, standing),
    ...(outcome && { outcome }),
  };
}

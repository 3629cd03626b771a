import { Injectable } from '@nestjs/common';
import { Clock, Database, Notifications } from '../platform/index.js';
import { REMOVED_NAME } from '../players/names.js';
import { PlayersService } from '../players/players.service.js';
import * as changes from './model/changes.js';
import { secondsAfter } from './model/clocks.js';
import type { Person } from './model/record.js';
import { isOvertaken, MatchRefusal } from './model/refusal.js';
import { inviteesOf, seatsOf } from './model/seats.js';
import { Pipeline } from './pipeline.js';
import { tag } from './storage/lookups.js';
import { MatchStore } from './storage/match-store.js';
import { REWRITTEN_CHANNEL } from './storage/notices.js';

const DELETED_AT_ONCE = 50;

/** A fork that is still open has yet to read its position from the match that it goes on from. */
const IDLE_SANDBOXES = `
SELECT id FROM matches m JOIN match_updates u ON u.match_id = m.id AND u.version = m.version
WHERE u.created_at <= $1 AND (status <> 'finished' OR $2) AND json_typeof(lobby::json -> 'sandbox') = 'object'
  AND id::text NOT IN (
    SELECT COALESCE(lobby::json -> 'forkOf' ->> 'matchId', '') FROM matches WHERE status = 'open')`;

/** A seat stores its player as one piece of JSON, which no other text can contain unescaped. */
const RENAME = `
WITH theirs AS (SELECT match_id FROM match_tags WHERE tag = ANY ($1)),
  lobbies AS (UPDATE matches SET lobby = replace(lobby, $2, $3) WHERE id IN (TABLE theirs))
UPDATE match_updates SET snapshot = replace(snapshot, $2, $3), patch = replace(patch, $2, $3)
WHERE match_id IN (TABLE theirs) AND strpos(COALESCE(snapshot, patch), $2) > 0`;

/** What an operator, or a player who leaves, takes out of the matches. Nothing here happens by itself. */
@Injectable()
export class Removals {
  constructor(
    private readonly database: Database,
    private readonly pipeline: Pipeline,
    private readonly store: MatchStore,
    private readonly notifications: Notifications,
    private readonly clock: Clock,
    private readonly players: PlayersService,
  ) {}

  async idleSandboxes(days: number, finishedToo: boolean): Promise<string[]> {
    const values = [secondsAfter(this.clock.timestamp(), -days * 24 * 3600), finishedToo];
    const { rows } = await this.database.connection.maintenance.query<{ id: string }>(IDLE_SANDBOXES, values);
    return rows.map(({ id }) => id);
  }

  async delete(ids: string[]): Promise<void> {
    for (let from = 0; from < ids.length; from += DELETED_AT_ONCE) {
      const batch = ids.slice(from, from + DELETED_AT_ONCE);
      await this.database.connection.maintenance.query('DELETE FROM matches WHERE id = ANY ($1)', [batch]);
    }
    await this.notifications.publish(REWRITTEN_CHANNEL, '');
  }

  /** Returns how many of the player's matches were unfinished. The name goes last, so that an operator can repeat a run. */
  async removePlayer(player: Person, name: 'barred' | 'freed' = 'barred'): Promise<number> {
    await this.players.shutOut(player.id);
    const ended = await this.withdraw(player);
    await this.database.feedItem.deleteMany({ where: { playerId: player.id } });
    await this.players.forgetName(player.id, name);
    return ended;
  }

  /** The slow part is done while the token still works, so that a request which is cut short can be repeated. */
  async deleteAccount(player: Person): Promise<void> {
    await this.withdraw(player);
    await this.removePlayer(player, 'freed');
  }

  /** Ends a player's part in every unfinished match, and takes their name out of all. */
  private async withdraw({ id, name }: Person): Promise<number> {
    const unfinished = await this.database.match.findMany({
      where: {
        status: { in: ['open', 'active'] },
        OR: [
          { hostId: id, status: 'open' },
          { tags: { some: { tag: { in: [tag('player', id), tag('invited', id)] } } } },
        ],
      },
      select: { id: true },
    });
    for (const match of unfinished) await this.leave(match.id, id);
    const names = [name, REMOVED_NAME].map((either) => JSON.stringify({ id, name: either }));
    await this.database.connection.maintenance.query(RENAME, [[tag('player', id), tag('left', id)], ...names]);
    this.store.forgetMatchesOf(id);
    await this.notifications.publish(REWRITTEN_CHANNEL, id);
    return unfinished.length;
  }

  /** One seat at a time, until the player holds none that is still playing. */
  private async leave(matchId: string, playerId: string): Promise<void> {
    try {
      await this.pipeline.change(matchId, { type: 'concede', playerId: null, request: {} }, (match, now) => {
        const { lobby } = match;
        if (lobby.status === 'open')
          return changes.cancel(match, now, inviteesOf(lobby).includes(playerId) ? 'declined' : 'host');
        const seat = seatsOf(lobby, playerId).find((held) => !lobby.seats[held]?.conceded);
        if (seat === undefined) throw new MatchRefusal('match-over', 'The player has no seat left.');
        return changes.concede(match, seat, now);
      });
    } catch (error) {
      if (isOvertaken(error)) return;
      throw error;
    }
    await this.leave(matchId, playerId);
  }
}

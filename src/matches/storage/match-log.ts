import { Injectable } from '@nestjs/common';
import jsonPatch, { type Operation } from 'fast-json-patch';
import { copyJson } from '../../engine/index.js';
import { MissionShelf } from '../../missions/mission-shelf.js';
import { Database } from '../../platform/index.js';
import { MatchVersion, type Update } from '../model/match-version.js';
import type { MatchRecord, RecordedEvent } from '../model/record.js';

const LATEST = 2 ** 31 - 1;
const UPDATES_AT_ONCE = 50;

/** The rows after version $2 and up to $3, from the last snapshot among them if there is one. */
const STEPS = `
SELECT version, snapshot, patch FROM match_updates
WHERE match_id = $1 AND version <= $3 AND version >= COALESCE((
  SELECT version FROM match_updates WHERE match_id = $1 AND version > $2 AND version <= $3 AND snapshot IS NOT NULL
  ORDER BY version DESC LIMIT 1), $2 + 1)
ORDER BY version`;

interface Step {
  version: number;
  snapshot: string | null;
  patch: string | null;
}

export const readEvents = ({ events }: { events: string }): RecordedEvent[] => JSON.parse(events) as RecordedEvent[];

/** Reads matches back from snapshots and patches. It never runs the rules, so a corrected rule changes no history. */
@Injectable()
export class MatchLog {
  constructor(
    private readonly database: Database,
    private readonly shelf: MissionShelf,
  ) {}

  /** The last version up to `upTo`. Given an earlier one, it reads only what came since: mostly nothing. */
  async load(id: string, known?: MatchVersion, upTo = LATEST): Promise<MatchVersion | undefined> {
    const values = [id, known?.version ?? -1, upTo];
    const rows = await this.database.prepared<Step>('match-steps', STEPS, values);
    if (rows.length === 0) return known;
    const record = replay(id, known, rows);
    const referee = known?.referee ?? (await this.shelf.refereeFor(record.lobby.mission));
    return new MatchVersion(referee, id, rows.at(-1)?.version ?? 0, record);
  }

  /** The next few versions, one by one; none when `known` is the latest. */
  async following(known: MatchVersion): Promise<Update[]> {
    const rows = await this.database.matchUpdate.findMany({
      where: { matchId: known.id, version: { gt: known.version } },
      select: { version: true, snapshot: true, patch: true, events: true },
      orderBy: { version: 'asc' },
      take: UPDATES_AT_ONCE,
    });
    let match = known;
    return rows.map((row) => {
      match = new MatchVersion(known.referee, known.id, row.version, replay(known.id, match, [row]));
      return { match, events: readEvents(row) };
    });
  }

  /** The update that was made under this key, if any, with the fingerprint of its request. */
  async madeUnder(matchId: string, idempotencyKey: string): Promise<(Update & { fingerprint: string }) | undefined> {
    const row = await this.database.matchUpdate.findUnique({
      where: { matchId_idempotencyKey: { matchId, idempotencyKey } },
      select: { version: true, events: true, fingerprint: true },
    });
    const match = row && (await this.load(matchId, undefined, row.version));
    return match ? { match, events: readEvents(row), fingerprint: row.fingerprint ?? '' } : undefined;
  }

  /** The events of the `count` versions that end with this one. */
  async eventsUpTo({ id: matchId, version }: MatchVersion, count: number): Promise<RecordedEvent[]> {
    const where = { matchId, version: { gt: version - count, lte: version } };
    const rows = await this.database.matchUpdate.findMany({
      where,
      select: { events: true },
      orderBy: { version: 'asc' },
    });
    return rows.flatMap(readEvents);
  }
}

function replay(id: string, known: MatchVersion | undefined, steps: Step[]): MatchRecord {
  const [first] = steps;
  const record = first?.snapshot ? (JSON.parse(first.snapshot) as MatchRecord) : copyJson(known?.stored);
  if (!record) throw new Error(`Match ${id} has no snapshot to start from.`);
  for (const { patch } of steps) if (patch) jsonPatch.applyPatch(record, JSON.parse(patch) as Operation[]);
  return record;
}

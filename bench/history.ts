// Pages of history on PostgreSQL, with 20,000 matches stored and with 200,000: npm run bench -- history
import type { Match } from '../src/matches/view/matches.responses.js';
import { encodeCursor } from '../src/platform/http/paging.js';
import { median } from './support/measure.js';
import { describeMachine, sql, Stage } from './support/stage.js';
import { call, signUp } from './support/table.js';

const SIZES = [20_000, 200_000];
const PAGE = 50;
const REPEATS = 40;
const PLAYER = '00000000-0000-7000-8000-000000000007';

/**
 * Copies one real finished match `$2` times, as a list sees it, over 500 players, 10 missions and 60 pilots. One in ten
 * is private, and one in a hundred is open. No updates are made, since a list reads none.
 */
const FILL = `
WITH made AS (
  INSERT INTO matches (id, version, mission, visibility, host_id, status, round, phase, awaiting, lobby, standing, created_at)
  SELECT gen_random_uuid(), n, 'mission-' || n % 10, CASE WHEN n % 11 = 0 THEN 'private' ELSE 'public' END, host_id,
    CASE WHEN n % 101 = 0 THEN 'open' ELSE status END, round, phase, awaiting, lobby, standing,
    created_at - n * interval '1 minute'
  FROM matches, generate_series($2::int, 1, -1) AS n WHERE id = $1
  RETURNING id, version AS n, created_at
)
INSERT INTO match_tags (match_id, tag, created_at)
SELECT id, tag, created_at FROM made, LATERAL (
  SELECT 'player:00000000-0000-7000-8000-' || lpad(((n + seat * 137) % 500)::text, 12, '0') FROM generate_series(0, 1) AS seat
  UNION ALL SELECT 'pilot:pilot' || (n + place * 7) % 60 FROM generate_series(0, 5) AS place
  UNION ALL SELECT unnest(ARRAY['faction:rebel', 'faction:imperial'])) AS tags (tag)`;

const tagged = (tag: string): string => `id IN (SELECT match_id FROM match_tags WHERE tag = '${tag}')`;
/** Each filter, and the same in SQL, to find its last page. */
const FILTERS: [string, string][] = [
  ['', 'true'],
  [`player=${PLAYER}`, tagged(`player:${PLAYER}`)],
  ['status=finished', "status = 'finished'"],
  ['status=open', "status = 'open'"],
  ['mission=mission-3', "mission = 'mission-3'"],
  ['pilot=pilot5', tagged('pilot:pilot5')],
];

interface Site {
  url: string;
  database: string;
  token: string;
}

async function fill(stage: Stage, size: number): Promise<Site> {
  const database = await stage.database();
  const url = await stage.service(database, 'off');
  const token = await signUp(url);
  const seats = ['red', 'blue'].map((side) => ({ side, controller: 'me' }));
  const { id } = await call<Match>(`${url}/v1/matches`, token, { mission: 'dogfight', seats });
  await call(`${url}/v1/matches/${id}/concede`, token, {});
  await sql(database, FILL, [id, size - 1]);
  await sql(database, 'VACUUM ANALYZE');
  // A reader who is not the host of them all.
  return { url, database, token: await signUp(url) };
}

async function lastCursor({ database }: Site, condition: string): Promise<string> {
  const query = `SELECT id, created_at FROM matches WHERE visibility = 'public' AND ${condition}
    ORDER BY created_at, id OFFSET ${PAGE} LIMIT 1`;
  const [row] = await sql<{ id: string; created_at: Date }>(database, query);
  return encodeCursor([row?.created_at.getTime(), row?.id]);
}

async function timePage({ url, token }: Site, query: string): Promise<number> {
  const start = performance.now();
  const { items } = await call<{ items: unknown[] }>(`${url}/v1/matches?${query}`, token);
  if (items.length !== PAGE) throw new Error(`${query} gave ${items.length} matches.`);
  return performance.now() - start;
}

console.log(await describeMachine());
await Stage.run(async (stage) => {
  const sites: Site[] = [];
  for (const size of SIZES) sites.push(await fill(stage, size));
  let worst = 0;
  for (const [filter, condition] of FILTERS) {
    for (const page of ['first', 'last']) {
      const query = async (site: Site): Promise<string> =>
        page === 'first' ? filter : `${filter}&cursor=${await lastCursor(site, condition)}`;
      const runs = await Promise.all(
        sites.map(async (site) => ({ site, query: await query(site), times: [] as number[] })),
      );
      for (let count = 0; count < REPEATS; count++) {
        for (const run of runs) run.times.push(await timePage(run.site, run.query));
      }
      const [small = NaN, large = NaN] = runs.map(({ times }) => median(times));
      worst = Math.max(worst, large / small);
      const name = `${filter.replace(PLAYER, '…') || 'unfiltered'}, ${page} page`;
      console.log(`${name.padEnd(30)}${small.toFixed(1)} ms, ${large.toFixed(1)} ms: ${(large / small).toFixed(2)}x`);
    }
  }
  console.log(`At worst: ${worst.toFixed(2)}x`);
});

// Pages of history on PostgreSQL, with 20,000 matches stored and with 200,000: npm run bench -- history
import { once } from 'node:events';
import { get, type IncomingMessage } from 'node:http';
import { createInterface } from 'node:readline';
import { setTimeout } from 'node:timers/promises';
import type { Match } from '../src/matches/view/matches.responses.js';
import { encodeCursor } from '../src/platform/http/paging.js';
import { median } from './support/measure.js';
import { describeMachine, sql, Stage } from './support/stage.js';
import { call, metric, signUp } from './support/table.js';

const SIZES = [20_000, 200_000];
const PAGE = 50;
const REPEATS = 21;
const PLAYER = '00000000-0000-7000-8000-000000000007';

const OPPONENT = '00000000-0000-7000-8000-000000000144';

/**
 * Copies one real finished match `$2` times, one a minute, as a list sees it: over 250 players, 10 missions, 60 pilots and
 * 60 upgrades. One in eleven is private, one in a hundred open, and one in seven a sandbox. No updates are made, since a list reads none.
 */
const FILL = `
WITH made AS (
  INSERT INTO matches (id, version, mission, visibility, host_id, status, round, phase, awaiting, lobby, standing, created_at, tagged, position)
  SELECT ('00000000-0000-7000-8000-' || lpad(($2 - n)::text, 12, '0'))::uuid, n, 'mission-' || n % 10,
    CASE WHEN n % 11 = 0 THEN 'private' ELSE 'public' END, host_id, CASE WHEN n % 101 = 0 THEN 'open' ELSE status END,
    round, phase, awaiting, lobby, standing, created_at - n * interval '1 minute', true, $2 + 2 - n
  FROM matches, generate_series($2::int, 1, -1) AS n WHERE id = $1
  RETURNING id, version AS n, created_at, status, position
), counted AS (UPDATE counters SET value = $2 + 1)
INSERT INTO match_tags (match_id, tag, created_at, position)
SELECT id, tag, created_at, CASE WHEN status = 'finished' THEN position ELSE 0 END FROM made, LATERAL (
  SELECT '00000000-0000-7000-8000-' || lpad((n % 250)::text, 12, '0') AS one,
    '00000000-0000-7000-8000-' || lpad(((n + 137) % 250)::text, 12, '0') AS other) AS players,
  unnest(ARRAY['player:' || one, 'player:' || other, 'host:' || one, 'versus:' || least(one, other) || '/' || greatest(one, other),
    'sandbox:' || (n % 7 = 0), 'pilot:pilot' || n % 60, 'pilot:pilot' || (n + 7) % 60, 'ship:ship' || n % 20,
    'pilot-in-ship:pilot' || n % 60 || '/ship' || n % 20, 'upgrade:upgrade' || n % 60, 'upgrade:upgrade' || (n + 13) % 60]) AS tag`;

/** What the indexer would have summed for those matches. */
const TALLY = `
INSERT INTO card_tallies (period, kind, card, mission, faction, played_by, games, wins, draws)
SELECT period, 'upgrade', substr(tag, 9), mission, 'rebel', 'people', count(*), count(*) / 2, 0
FROM match_tags t JOIN matches ON id = match_id, to_char(t.created_at AT TIME ZONE 'UTC', 'YYYY-MM-DD') AS day,
  unnest(ARRAY['all', left(day, 4), left(day, 7), day]) AS period
WHERE tag LIKE 'upgrade:%' GROUP BY period, tag, mission`;

const tagged = (tag: string): string => `id IN (SELECT match_id FROM match_tags WHERE tag = '${tag}')`;
/** Each filter, and the same in SQL, to find its last page. */
const FILTERS: [string, string][] = [
  ['', 'true'],
  [`player=${PLAYER}`, tagged(`player:${PLAYER}`)],
  ['status=finished', "status = 'finished'"],
  ['status=open', "status = 'open'"],
  ['mission=mission-3', "mission = 'mission-3'"],
  ['pilot=pilot5', tagged('pilot:pilot5')],
  ['ship=ship5', tagged('ship:ship5')],
  ['pilot=pilot5&ship=ship5', tagged('pilot-in-ship:pilot5/ship5')],
  ['upgrade=upgrade5', tagged('upgrade:upgrade5')],
  [`player=${PLAYER}&opponent=${OPPONENT}`, tagged(`versus:${PLAYER}/${OPPONENT}`)],
  [`host=${PLAYER}`, tagged(`host:${PLAYER}`)],
  ['sandbox=false', tagged('sandbox:false')],
  ['sandbox=true', tagged('sandbox:true')],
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
  await call(`${url}/v1/matches/finished`);
  await sql(database, FILL, [id, size - 1]);
  await sql(database, TALLY);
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

async function lastPosition({ database }: Site, condition: string): Promise<string> {
  const query = `SELECT position FROM matches WHERE visibility = 'public' AND status = 'finished' AND ${condition}
    ORDER BY position DESC OFFSET ${PAGE} LIMIT 1`;
  return encodeCursor((await sql<{ position: number }>(database, query))[0]?.position);
}

/** Asks each site in turn, and returns how much slower the larger is. */
async function compare(name: string, sites: Site[], pathOf: (site: Site) => Promise<string> | string): Promise<number> {
  const runs = await Promise.all(
    sites.map(async (site) => ({ site, path: await pathOf(site), times: [] as number[] })),
  );
  for (let count = 0; count < REPEATS; count++) {
    for (const { site, path, times } of runs) {
      const start = performance.now();
      const { items } = await call<{ items: unknown[] }>(site.url + path, site.token);
      if (items.length < (path.includes('stats') ? 1 : PAGE)) throw new Error(`${path} gave ${items.length} items.`);
      times.push(performance.now() - start);
    }
  }
  const [small = NaN, large = NaN] = runs.map(({ times }) => median(times));
  console.log(
    `${name.replace(/[\d-]{36}/g, '…').padEnd(50)}${small.toFixed(1)} ms, ${large.toFixed(1)} ms: ${(large / small).toFixed(2)}x`,
  );
  return large / small;
}

/** Reads every finished match as lines, while another client asks for the server's memory. */
async function stream({ url }: Site): Promise<void> {
  const [resident, waits, ended] = [[] as number[], [] as number[], new AbortController()];
  const watching = (async (): Promise<void> => {
    while (!ended.signal.aborted) {
      const asked = performance.now();
      resident.push((await metric(url, 'process_resident_memory_bytes')) / 2 ** 20);
      waits.push(performance.now() - asked);
      await setTimeout(100);
    }
  })();
  const start = performance.now();
  const headers = { accept: 'application/x-ndjson' };
  const [answer] = (await once(get(`${url}/v1/matches/finished`, { headers }), 'response')) as [IncomingMessage];
  let lines = 0;
  for await (const line of createInterface(answer)) lines += Number(line !== '');
  ended.abort();
  await watching;
  const quarters = [1, 2, 3, 4].map((quarter) => resident[Math.ceil((resident.length * quarter) / 4) - 1]?.toFixed(0));
  console.log(
    `Streamed ${lines} matches in ${((performance.now() - start) / 1000).toFixed(0)} s. Resident MB after each quarter: ${quarters.join(', ')}.`,
  );
  console.log(
    `Another request waited ${median(waits).toFixed(0)} ms at p50, and ${Math.max(...waits).toFixed(0)} ms at worst.`,
  );
}

console.log(await describeMachine());
await Stage.run(async (stage) => {
  const sites = await Promise.all(SIZES.map((size) => fill(stage, size)));
  const ratios: number[] = [];
  for (const [filter, condition] of FILTERS) {
    for (const [list, last] of [
      ['', lastCursor],
      ['/finished', lastPosition],
    ] as const) {
      if (list && filter.startsWith('status')) continue;
      const path = `/v1/matches${list}?${filter}`;
      ratios.push(await compare(`${list}?${filter}, first page`, sites, () => path));
      ratios.push(
        await compare(
          `${list}?${filter}, last page`,
          sites,
          async (site) => `${path}&cursor=${await last(site, condition)}`,
        ),
      );
    }
  }
  const since = (days: number): string => `from=${new Date(Date.now() - days * 24 * 3600_000).toISOString()}`;
  for (const filter of ['', 'mission=mission-3&faction=rebel&playedBy=people', since(10), since(400)])
    ratios.push(await compare(`Cards, ${filter}`, sites, () => `/v1/stats/cards?kind=upgrade&${filter}`));
  console.log(`At worst: ${Math.max(...ratios).toFixed(2)}x`);
  for (const site of sites.slice(-1)) await stream(site);
});

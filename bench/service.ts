// The built service on PostgreSQL, driven as clients drive it: npm run bench [-- PART...] [--minutes N]
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import type { Match } from '../src/matches/view/matches.responses.js';
import { describeRound, many, median, medianRound, play, playFor, type Round, warmUp } from './support/measure.js';
import { describeMachine, sql, Stage } from './support/stage.js';
import { call, connect, metric, signUp, Table } from './support/table.js';
import { TOURNAMENT_SQUADS } from './tournament-squads.js';

const IN_FLIGHT = 64;

const { values, positionals } = parseArgs({
  options: { minutes: { type: 'string', default: '2' } },
  allowPositionals: true,
});

async function rounds(count: number, tables: readonly Table[]): Promise<Round> {
  const measured: Round[] = [];
  while (measured.length < count) measured.push(await playFor(3, tables, IN_FLIGHT));
  return medianRound(measured);
}

/** A match's row that is rewritten to another page costs an entry in each of the table's indexes. */
async function describeRewrites(database: string): Promise<string> {
  const [matches] = await sql<{ share: string; size: string }>(
    database,
    `SELECT round(100.0 * n_tup_hot_upd / n_tup_upd) AS share, pg_size_pretty(pg_total_relation_size(relid)) AS size
     FROM pg_stat_user_tables WHERE relname = 'matches'`,
  );
  return `${matches?.share ?? ''}% of rewrites stayed in their page, and the table takes ${matches?.size ?? ''}`;
}

async function throughput(stage: Stage): Promise<void> {
  const database = await stage.database();
  const url = await stage.service(database, 'on');
  const tables = await many(IN_FLIGHT, (seed) => Table.open(url, seed));
  await warmUp(tables, IN_FLIGHT);
  const used = async (): Promise<[number, number]> => [
    await metric(url, 'process_cpu_seconds_total'),
    await metric(url, 'xwing_changes_total{type="command"}'),
  ];
  const [cpu, commands] = await used();
  console.log(`${IN_FLIGHT} matches: ${describeRound(await rounds(5, tables))}`);
  const [cpuAfter, commandsAfter] = await used();
  console.log(
    `The server's processor time: ${((1e6 * (cpuAfter - cpu)) / (commandsAfter - commands)).toFixed(0)} µs a command`,
  );
  console.log(`One match alone: ${describeRound(await playFor(3, tables.slice(0, 1), 1))}`);
  console.log(`Matches' rows: ${await describeRewrites(database)}`);
}

async function age(stage: Stage): Promise<void> {
  const url = await stage.service(await stage.database(), 'off');
  const cohort = async (round: number): Promise<Table[]> => {
    const tables = await many(IN_FLIGHT, (seed) => Table.open(url, seed, { peaceful: true }));
    await through(tables, round - 1);
    return tables;
  };
  const through = (tables: Table[], round: number): Promise<Round> =>
    play(tables, IN_FLIGHT, ({ match }) => match.status === 'active' && match.round <= round);
  const [old, young] = [await cohort(29), await cohort(2)];
  const ratios: number[] = [];
  for (const step of [0, 1, 2]) {
    ratios.push((await through(young, 2 + step)).perSecond / (await through(old, 29 + step)).perSecond);
  }
  const ships = (tables: Table[]): number =>
    tables.flatMap(({ match }) => match.ships).filter(({ status }) => status === 'in-play').length;
  console.log(
    `A command in rounds 29 to 31 against 2 to 4: ${median(ratios).toFixed(2)}x (${ships(old)} and ${ships(young)} ships left)`,
  );
}

async function crowd(stage: Stage): Promise<void> {
  const start = async (count: number): Promise<Table[]> => {
    const url = await stage.service(await stage.database(), 'off');
    const tables = await many(count, (seed) => Table.open(url, seed));
    // Both crowds are measured in the thick of their games.
    await play(tables, IN_FLIGHT, ({ match }) => match.status === 'active' && match.round < 3);
    return tables;
  };
  const [few, tables] = [await start(100), await start(1_000)];
  await warmUp(few, IN_FLIGHT);
  const ratios: number[] = [];
  while (ratios.length < 5) ratios.push((await rounds(1, few)).perSecond / (await rounds(1, tables)).perSecond);
  console.log(`A command with 1,000 live matches against 100: ${median(ratios).toFixed(2)}x`);
}

async function memory(stage: Stage): Promise<void> {
  const url = await stage.service(await stage.database(), 'off');
  const tables = await many(1_000, (seed) => Table.open(url, seed));
  const tokens = await many(500, () => signUp(url));
  await many(5_000, (index) => connect(url, tokens[index % tokens.length] ?? ''));
  const resident: number[] = [];
  while (resident.length < 8) {
    await playFor((Number(values.minutes) * 60) / 8, tables, IN_FLIGHT);
    resident.push(Math.round((await metric(url, 'process_resident_memory_bytes')) / 1e6));
  }
  const sockets = await metric(url, 'xwing_sockets');
  console.log(
    `1,000 live matches and 5,000 idle sockets (${sockets} in all), over ${values.minutes} minutes of play: ${resident.join(', ')} MB resident`,
  );
}

async function bots(stage: Stage): Promise<void> {
  const database = await stage.database();
  const url = await stage.service(database, 'off');
  const token = await signUp(url);
  const size = async (): Promise<number> => {
    const query = 'SELECT sum(pg_total_relation_size(relid)) AS bytes FROM pg_stat_user_tables';
    return Number((await sql<{ bytes: string }>(database, query))[0]?.bytes);
  };
  const dogfights = async (count: number): Promise<{ finished: Match[]; waits: number[] }> => {
    const squad = (index: number): object | undefined => TOURNAMENT_SQUADS[index % TOURNAMENT_SQUADS.length];
    await many(count, (index) => {
      const seats = ['red', 'blue'].map((side, seat) => ({ side, controller: 'bot', squad: squad(index + seat) }));
      return call(`${url}/v1/matches`, token, { mission: 'dogfight', seats });
    });
    const list = async (query: string): Promise<Match[]> =>
      (await call<{ items: Match[] }>(`${url}/v1/matches?${query}`)).items;
    const waits: number[] = [];
    while ((await list('status=active&limit=1')).length > 0) {
      const sent = performance.now();
      await call(`${url}/health/live`);
      waits.push(performance.now() - sent);
      await sleep(10);
    }
    return { finished: await list(`limit=${count}`), waits };
  };
  await dogfights(5);
  const before = await size();
  const { finished, waits } = await dogfights(25);
  const versions = finished.reduce((sum, { version }) => sum + version, 0) / finished.length;
  const kilobytes = ((await size()) - before) / finished.length / 1000;
  console.log(
    `A finished dogfight between bots: ${kilobytes.toFixed(0)} KB with its indexes, for ${versions.toFixed(0)} versions`,
  );
  console.log(
    `A health check while 25 such matches run: p50 ${median(waits).toFixed(1)} ms, at worst ${Math.max(...waits).toFixed(0)} ms`,
  );
}

/** Bots in both seats never leave the thread idle, which is more than 25 people could ask of it. */
async function hardBots(stage: Stage): Promise<void> {
  const url = await stage.service(await stage.database(), 'off');
  const tables = await many(4, (seed) => Table.open(url, seed));
  await playFor(8, tables, 2);
  console.log(`Players' commands, 2 at a time, with no bot: ${describeRound(await playFor(5, tables, 2))}`);
  const token = await signUp(url);
  await many(25, (index) => {
    const squad = TOURNAMENT_SQUADS[index % TOURNAMENT_SQUADS.length];
    const seats = ['red', 'blue'].map((side) => ({ side, controller: 'bot', level: 'hard', squad }));
    return call(`${url}/v1/matches`, token, { mission: 'dogfight', seats });
  });
  const progress = async (): Promise<{ active: number; versions: number }> => {
    const { id } = await call<{ id: string }>(`${url}/v1/players/me`, token);
    const { items } = await call<{ items: Match[] }>(`${url}/v1/matches?host=${id}&limit=25`);
    const active = items.filter(({ status }) => status === 'active').length;
    return { active, versions: items.reduce((sum, { version }) => sum + version, 0) };
  };
  while ((await progress()).versions < 25 * 25) await sleep(500);
  const before = await progress();
  const round = await playFor(20, tables, 2);
  const { active, versions } = await progress();
  console.log(
    `Beside ${active} matches of hard bots, which made ${versions - before.versions} moves: ${describeRound(round)}`,
  );
}

const PARTS = new Map(Object.entries({ throughput, age, crowd, memory, bots, 'hard-bots': hardBots }));

const chosen = (positionals.length > 0 ? positionals : [...PARTS.keys()]).map((name) => {
  const part = PARTS.get(name);
  if (!part) throw new Error(`There is no part "${name}"; there are ${[...PARTS.keys()].join(', ')}.`);
  return part;
});
console.log(await describeMachine());
for (const part of chosen) await Stage.run(part);

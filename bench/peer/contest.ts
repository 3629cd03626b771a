// Servers on one PostgreSQL, played against in alternate rounds.
import { setTimeout as sleep } from 'node:timers/promises';
import { packageFile } from '../../src/platform/package.js';
import {
  describeRound,
  many,
  median,
  medianRound,
  play,
  type Playable,
  playFor,
  type Round,
  warmUp,
} from '../support/measure.js';
import { sql, type Stage } from '../support/stage.js';
import { metric, type Style, Table } from '../support/table.js';
import { PeerTable } from './table.js';

const MATCHES = 64;
const ROUNDS = 7;
const PAIRS = 31;
const SECONDS = { peerWarmUp: 15, round: 4, between: 1, paired: 1.2 };

export interface Contender {
  name: string;
  tables: (Playable & { updateBytes: number })[];
  /** Of one of our servers, which tell their processor time. */
  url?: string;
}

export interface Score extends Round {
  /** The server's processor time for a command. */
  microseconds: number;
}

export async function ours(name: string, url: string, style: Style = {}, matches = MATCHES): Promise<Contender> {
  const tables = await many(matches, (seed) => Table.open(url, seed, style));
  // However slow the machine, each match gets as far as a snapshot in mid-game.
  await play(tables, matches, ({ match }) => match.status === 'active' && match.version < 64);
  return { name, tables, url };
}

export async function warmedUp(contender: Contender): Promise<Contender> {
  await warmUp(contender.tables, MATCHES);
  return contender;
}

/** The engine's state, out of the snapshot of median size among those taken in mid-game. */
async function typicalState(database: string): Promise<object> {
  const rows = await sql<{ snapshot: string }>(
    database,
    'SELECT snapshot FROM match_updates WHERE snapshot IS NOT NULL AND version > 1 ORDER BY length(snapshot)',
  );
  const snapshot = rows[Math.floor(rows.length / 2)]?.snapshot;
  if (!snapshot) throw new Error('The warm-up stored no snapshot.');
  return (JSON.parse(snapshot) as { state: object }).state;
}

/** boardgame.io, holding a state that our server has stored in the database. */
export async function peer(stage: Stage, database: string): Promise<Contender> {
  const url = await stage.server([packageFile('bench/peer/server.cjs')], {
    DATABASE_URL: database,
    NODE_ENV: 'production',
  });
  const state = await typicalState(database);
  const tables = await many(MATCHES, () => PeerTable.open(url, state));
  await playFor(SECONDS.peerWarmUp, tables, MATCHES);
  console.log(`Both hold a state of ${(JSON.stringify(state).length / 1000).toFixed(1)} KB.`);
  return { name: 'boardgame.io', tables };
}

async function roundOf({ tables, url }: Contender, seconds: number): Promise<Score> {
  const used = async (name: string): Promise<number> => (url ? metric(url, name) : NaN);
  const tally = (): Promise<number[]> =>
    Promise.all(['process_cpu_seconds_total', 'xwing_changes_total{type="command"}'].map(used));
  const [cpu = 0, commands = 0] = await tally();
  const round = await playFor(seconds, tables, tables.length);
  const [cpuAfter = 0, commandsAfter = 0] = await tally();
  return { ...round, microseconds: (1e6 * (cpuAfter - cpu)) / (commandsAfter - commands) };
}

const medianScore = (scores: readonly Score[]): Score => ({
  ...medianRound(scores),
  microseconds: median(scores.map(({ microseconds }) => microseconds)),
});

const describe = (name: string, score: Score): string =>
  `${name.padEnd(26)}${describeRound(score)}${score.microseconds ? `, ${score.microseconds.toFixed(0)} µs each` : ''}`;

/** Each contender's medians. */
export async function contest(contenders: readonly Contender[]): Promise<Score[]> {
  const played = contenders.map((contender) => ({ contender, scores: [] as Score[] }));
  for (let count = 1; count <= ROUNDS; count++) {
    for (const { contender, scores } of played) {
      // boardgame.io is still writing after its last update.
      await sleep(SECONDS.between * 1000);
      const score = await roundOf(contender, SECONDS.round);
      scores.push(score);
      console.log(`round ${count}  ${describe(contender.name, score)}`);
    }
  }
  return played.map(({ contender: { name, tables }, scores }) => {
    const score = medianScore(scores);
    const kilobytes = median(tables.map(({ updateBytes }) => updateBytes)) / 1000;
    console.log(`median   ${describe(name, score)}, ${kilobytes.toFixed(1)} KB an update`);
    return score;
  });
}

/** One of our servers against another, as the median over many pairs of short rounds, which a drifting machine disturbs least. */
export async function pairOff(one: Contender, other: Contender): Promise<Pick<Score, 'perSecond' | 'microseconds'>> {
  const pairs: [Score, Score][] = [];
  while (pairs.length < PAIRS) pairs.push([await roundOf(one, SECONDS.paired), await roundOf(other, SECONDS.paired)]);
  const [own, theirs] = [pairs.map(([score]) => score), pairs.map(([, score]) => score)];
  console.log(
    `median   ${describe(one.name, medianScore(own))}\nmedian   ${describe(other.name, medianScore(theirs))}`,
  );
  const ratio = (of: keyof Score): number => median(pairs.map(([first, second]) => first[of] / second[of]));
  return { perSecond: ratio('perSecond'), microseconds: ratio('microseconds') };
}

// Servers and databases for one benchmark, on the PostgreSQL that scripts/with-postgres provides.
import { type ChildProcess, spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { cpus, totalmem } from 'node:os';
import { createInterface } from 'node:readline';
import pg from 'pg';
import { packageFile } from '../../src/platform/package.js';

const POSTGRES = process.env.TEST_DATABASE_URL ?? '';

export async function sql<Row extends pg.QueryResultRow>(
  url: string,
  text: string,
  values?: unknown[],
): Promise<Row[]> {
  const client = new pg.Client(url);
  await client.connect();
  return (await client.query<Row>(text, values).finally(() => client.end())).rows;
}

export async function describeMachine(): Promise<string> {
  const query = "SELECT current_setting('server_version') AS version, current_setting('fsync') AS fsync";
  const [database] = await sql<{ version: string; fsync: string }>(POSTGRES, query);
  const processor = `${cpus().length} x ${cpus()[0]?.model ?? 'unknown'}, ${Math.round(totalmem() / 2 ** 30)} GB`;
  return `${processor}; Node ${process.version}; PostgreSQL ${database?.version ?? ''}, fsync ${database?.fsync ?? ''}`;
}

export class Stage {
  private readonly children: ChildProcess[] = [];
  private readonly databases: string[] = [];

  /** Removes all that `work` set up, however it ends. */
  static async run<T>(work: (stage: Stage) => Promise<T>): Promise<T> {
    const stage = new Stage();
    const abandon = (): void => stage.children.forEach((child) => child.kill('SIGKILL'));
    process.on('exit', abandon);
    try {
      return await work(stage);
    } finally {
      const running = stage.children.filter(({ exitCode, signalCode }) => exitCode === null && signalCode === null);
      await Promise.all(running.map((child) => (child.kill(), once(child, 'exit'))));
      process.off('exit', abandon);
      for (const name of stage.databases) await sql(POSTGRES, `DROP DATABASE ${name} WITH (FORCE)`);
    }
  }

  /** Returns the URL of an empty database. */
  async database(): Promise<string> {
    const name = `bench_${randomUUID().replaceAll('-', '')}`;
    await sql(POSTGRES, `CREATE DATABASE ${name}`);
    this.databases.push(name);
    return Object.assign(new URL(POSTGRES), { pathname: name }).href;
  }

  /** Starts the built service, and returns its URL. `BENCH_NODE_OPTIONS=--cpu-prof` profiles it. */
  service(databaseUrl: string, rateLimit: 'on' | 'off', main = packageFile('dist/cli/main.js')): Promise<string> {
    const options = process.env.BENCH_NODE_OPTIONS?.split(' ') ?? [];
    const settings = {
      DATABASE_URL: databaseUrl,
      RATE_LIMIT: rateLimit,
      HOST: '127.0.0.1',
      PORT: '0',
      LOG_LEVEL: 'warn',
    };
    return this.server([...options, main], settings);
  }

  /** Starts a Node program that prints its URL. */
  async server(args: string[], env: Record<string, string>): Promise<string> {
    const child = spawn(process.execPath, args, { env, stdio: ['ignore', 'pipe', 'inherit'] });
    this.children.push(child);
    for await (const line of createInterface(child.stdout)) {
      const url = /http:\/\/127\.0\.0\.1:\d+/.exec(line)?.[0];
      if (url) return url;
    }
    throw new Error(`${args.join(' ')} did not start.`);
  }
}

import type { NestFastifyApplication } from '@nestjs/platform-fastify';
import type { Referee } from '../../src/engine/index.js';
import { Settings, type Environment } from '../../src/platform/settings.js';
import { startServer } from '../../src/server.js';
import { Client } from './client.js';
import { ManualClock } from './clock.js';
import { createDatabase, type TestDatabase } from './database.js';
import { TEST_SETTINGS } from './settings.js';

/** A client with no token, which also holds the server that it calls. */
export type TestServer = Client & {
  app: NestFastifyApplication;
  database: TestDatabase;
  clock: ManualClock;
  close(): Promise<void>;
};

/**
 * Starts the real application in this process, on loopback, with time standing still until a test advances its `clock`.
 * Given no database, it has a fresh one until it closes.
 */
export async function startTestServer(
  env: Environment = {},
  shared?: TestDatabase,
  clock = new ManualClock(),
  referee?: Referee,
): Promise<TestServer> {
  const database = shared ?? (await createDatabase());
  const server = await startServer({
    settings: new Settings({ ...TEST_SETTINGS, ...database.env, ...env }),
    clock,
    referee,
  });
  return Object.assign(new Client(server.url), {
    app: server.app,
    database,
    clock,
    async close() {
      await server.close();
      if (!shared) await database.drop();
    },
  });
}

/** One server for all the tests of a file or a `describe`: `const api = useServer()`. */
export function useServer(env: Environment = {}): TestServer {
  let server: TestServer | undefined;
  beforeAll(async () => void (server = await startTestServer(env)));
  afterAll(() => server?.close());
  return new Proxy({} as TestServer, {
    get(_, key) {
      if (!server) throw new Error('The server starts in beforeAll; use it inside a test or a hook.');
      return Reflect.get(server, key);
    },
  });
}

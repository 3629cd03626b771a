import 'reflect-metadata';
import { NestFactory } from '@nestjs/core';
import type { NestFastifyApplication } from '@nestjs/platform-fastify';
import type { AddressInfo } from 'node:net';
import { AppModule } from './app.module.js';
import { type Referee, referee as standardReferee } from './engine/index.js';
import { SocketAdapter } from './matches/socket/adapter.js';
import { type Clock, systemClock } from './platform/clock.js';
import { Database } from './platform/database/database.js';
import { createAdapter } from './platform/http/adapter.js';
import { servePlay } from './platform/http/play.js';
import { createLog, nestLogger } from './platform/logging.js';
import { Metrics } from './platform/metrics.js';
import { serveDocs } from './platform/openapi/docs.js';
import type { Settings } from './platform/settings.js';
import { messageOf, StartupError } from './platform/startup-error.js';
import { RefusalFilter } from './refusals.js';

/** A failure to start is thrown, and told once by the caller. The adapter reads bodies itself. */
const NEST_OPTIONS = { logger: false, abortOnError: false, bodyParser: false } as const;

export interface ServerOptions {
  settings: Settings;
  /** By default, the one with every card and mission. */
  referee?: Referee;
  /** By default, the system's. */
  clock?: Clock;
}

export interface Server {
  app: NestFastifyApplication;
  /** Where a client on this machine reaches it. */
  url: string;
  /** Resolves if the database fails in a way that only a restart mends. */
  broken: Promise<Error>;
  /** Stops taking connections, finishes the requests in hand, then closes the database. */
  close(): Promise<void>;
}

/** Opens and migrates the database, and listens. */
export async function startServer({
  settings,
  referee = standardReferee,
  clock = systemClock,
}: ServerOptions): Promise<Server> {
  const log = createLog(settings);
  const metrics = new Metrics();
  const app = await NestFactory.create<NestFastifyApplication>(
    AppModule.register({ settings, clock, log, metrics }, referee),
    createAdapter(settings, log, metrics),
    // eslint-disable-next-line @typescript-eslint/no-unsafe-class-instance-assignment -- Nest types its options as a class
    NEST_OPTIONS,
  );
  try {
    app.useGlobalFilters(new RefusalFilter());
    app.useWebSocketAdapter(new SocketAdapter(app, clock, log));
    serveDocs(app);
    await servePlay(app);
    await app.init();
    await listen(app, settings);
  } catch (error) {
    await app.close();
    throw error;
  }
  app.useLogger(nestLogger(log));
  const { broken } = app.get(Database).connection;
  return { app, url: urlOf(app.getHttpServer().address() as AddressInfo), broken, close: () => app.close() };
}

async function listen(app: NestFastifyApplication, { port, host }: Settings): Promise<void> {
  try {
    await app.listen(port, host);
  } catch (error) {
    const { code, syscall } = error as NodeJS.ErrnoException;
    if (code === 'EADDRINUSE') throw new StartupError(`PORT ${port} is already in use on ${host}. Choose another.`);
    if (syscall) throw new StartupError(`Cannot listen on HOST ${host}, PORT ${port}: ${messageOf(error)}`);
    throw error;
  }
}

function urlOf({ address, family, port }: AddressInfo): string {
  if (address === '0.0.0.0' || address === '::') return `http://127.0.0.1:${port}`;
  return `http://${family === 'IPv6' ? `[${address}]` : address}:${port}`;
}

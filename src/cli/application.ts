import 'reflect-metadata';
import type { INestApplicationContext } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import { AppModule } from '../app.module.js';
import { referee } from '../engine/index.js';
import { systemClock } from '../platform/clock.js';
import { createLog } from '../platform/logging.js';
import { Metrics } from '../platform/metrics.js';
import { settingsOfExistingDatabase } from './database.js';

/** Runs as one more instance that takes no requests, so that the others hear of what it changes. */
export async function withApplication<T>(work: (application: INestApplicationContext) => Promise<T>): Promise<T> {
  const settings = settingsOfExistingDatabase();
  const platform = { settings, clock: systemClock, log: createLog(settings), metrics: new Metrics() };
  const module = AppModule.register(platform, referee);
  // eslint-disable-next-line @typescript-eslint/no-unsafe-class-instance-assignment -- Nest types its options as a class
  const application = await NestFactory.createApplicationContext(module, { logger: false, abortOnError: false });
  return work(application).finally(() => application.close());
}

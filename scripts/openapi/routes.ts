import 'reflect-metadata';
import type { Type } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import { FastifyAdapter } from '@nestjs/platform-fastify';
import { SwaggerModule, type OpenAPIObject } from '@nestjs/swagger';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { referee } from '../../src/engine/index.js';
import { systemClock } from '../../src/platform/clock.js';
import { createLog } from '../../src/platform/logging.js';
import { Metrics } from '../../src/platform/metrics.js';
import { Settings } from '../../src/platform/settings.js';
import { buildInto } from '../scratch-build.js';

const PREVIEW = { preview: true, logger: false, abortOnError: false } as const;

/** What the controllers' and DTOs' decorators say. No provider is made, so no database opens. */
export async function describeRoutes(base: Omit<OpenAPIObject, 'paths'>): Promise<OpenAPIObject> {
  const directory = mkdtempSync(join(tmpdir(), 'xwing-referee-openapi-'));
  try {
    buildInto(directory);
    const built = pathToFileURL(join(directory, 'dist/app.module.js')).href;
    const { AppModule } = (await import(built)) as typeof import('../../src/app.module.js');
    const settings = new Settings({});
    const app = await NestFactory.create(
      AppModule.register({ settings, clock: systemClock, log: createLog(settings), metrics: new Metrics() }, referee),
      new FastifyAdapter(),
      // eslint-disable-next-line @typescript-eslint/no-unsafe-class-instance-assignment -- Nest types its options as a class
      PREVIEW,
    );
    const frames = (await import(
      pathToFileURL(join(directory, 'dist/matches/socket/client-frames.js')).href
    )) as object;
    const extraModels = Object.entries(frames).flatMap(([name, dto]) => (name.endsWith('Frame') ? [dto as Type] : []));
    return SwaggerModule.createDocument(app, base, { extraModels });
  } finally {
    rmSync(directory, { recursive: true, force: true });
  }
}

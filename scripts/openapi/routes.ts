import 'reflect-metadata';
import type { Type } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import { FastifyAdapter } from '@nestjs/platform-fastify';
import { SwaggerModule, type OpenAPIObject } from '@nestjs/swagger';
import { AppModule } from '../../src/app.module.js';
import { referee } from '../../src/engine/index.js';
import * as frames from '../../src/matches/socket/client-frames.js';
import { systemClock } from '../../src/platform/clock.js';
import { createLog } from '../../src/platform/logging.js';
import { Metrics } from '../../src/platform/metrics.js';
import { Settings } from '../../src/platform/settings.js';

const PREVIEW = { preview: true, logger: false, abortOnError: false } as const;

/** What the controllers' and DTOs' decorators say. No provider is made, so no database opens. */
export async function describeRoutes(base: Omit<OpenAPIObject, 'paths'>): Promise<OpenAPIObject> {
  const settings = new Settings({});
  const app = await NestFactory.create(
    AppModule.register({ settings, clock: systemClock, log: createLog(settings), metrics: new Metrics() }, referee),
    new FastifyAdapter(),
    // eslint-disable-next-line @typescript-eslint/no-unsafe-class-instance-assignment -- Nest types its options as a class
    PREVIEW,
  );
  const extraModels = Object.entries(frames).flatMap(([name, dto]) => (name.endsWith('Frame') ? [dto as Type] : []));
  return SwaggerModule.createDocument(app, base, { extraModels });
}

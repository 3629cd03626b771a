import { Module, type DynamicModule } from '@nestjs/common';
import { APP_FILTER, APP_PIPE } from '@nestjs/core';
import { Clock } from './clock.js';
import { Database } from './database/database.js';
import { Notifications } from './database/notifications.js';
import { HealthController } from './health/health.controller.js';
import { MetricsController } from './health/metrics.controller.js';
import { Idempotency } from './http/idempotency.js';
import { ProblemFilter } from './http/problem.filter.js';
import { DtoPipe } from './http/validation.js';
import { LOG, type Log } from './logging.js';
import { Metrics } from './metrics.js';
import { RateLimits } from './rate-limits.js';
import { Settings } from './settings.js';

/** What exists before the application does. */
export interface Platform {
  settings: Settings;
  clock: Clock;
  log: Log;
  metrics: Metrics;
}

/** Global, so that a feature module injects any of its exports without importing it. */
@Module({})
export class PlatformModule {
  static register({ settings, clock, log, metrics }: Platform): DynamicModule {
    return {
      module: PlatformModule,
      global: true,
      controllers: [HealthController, MetricsController],
      providers: [
        { provide: Settings, useValue: settings },
        { provide: Clock, useValue: clock },
        { provide: LOG, useValue: log },
        { provide: Metrics, useValue: metrics },
        { provide: Database, useFactory: () => Database.open(settings, clock, log) },
        { provide: APP_FILTER, useClass: ProblemFilter },
        { provide: APP_PIPE, useClass: DtoPipe },
        Notifications,
        Idempotency,
        RateLimits,
      ],
      exports: [Settings, Clock, LOG, Metrics, Database, Notifications, Idempotency, RateLimits],
    };
  }
}

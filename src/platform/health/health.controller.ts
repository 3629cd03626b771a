import { Controller, Get } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Clock } from '../clock.js';
import { Database } from '../database/database.js';
import { databaseAway } from '../http/problem.filter.js';
import { Operation } from '../openapi/operation.js';
import type { Health } from './health.responses.js';

const READY_WITHIN_MS = 2_000;

@ApiTags('Health')
@Controller('health')
export class HealthController {
  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
  ) {}

  @Get('live')
  @Operation({ id: 'getLiveness', summary: 'Check that the process answers', auth: 'none' })
  live(): Health {
    return { status: 'ok' };
  }

  @Get('ready')
  @Operation({ id: 'getReadiness', summary: 'Check that the database answers', auth: 'none', errors: [503] })
  async ready(): Promise<Health> {
    const answered = await Promise.race([
      this.database.pool.query('SELECT 1').then(Boolean, () => false),
      this.clock.sleep(READY_WITHIN_MS).then(() => false),
    ]);
    if (!answered) throw databaseAway();
    return { status: 'ok' };
  }
}

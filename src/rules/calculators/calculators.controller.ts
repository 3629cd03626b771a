import { Body, Controller, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { attackOdds } from '../../engine/index.js';
import { Operation } from '../../platform/index.js';
import { AttackOddsRequest, ManeuverRequest, MeasureRequest } from './calculators.dto.js';
import type { AttackOdds, ManeuverResult, MeasureResult } from './calculators.responses.js';
import { GeometryService } from './geometry.service.js';

@ApiTags('Rules')
@Controller('v1/rules')
export class CalculatorsController {
  constructor(private readonly geometry: GeometryService) {}

  @Post('attack-odds')
  @Operation({
    id: 'getAttackOdds',
    summary: 'Work out the exact odds of an attack',
    description: 'Counts dice and tokens. Card effects are not counted.',
    auth: 'none',
  })
  attackOdds(@Body() { attack, defense }: AttackOddsRequest): AttackOdds {
    return attackOdds(attack, defense);
  }

  @Post('maneuver')
  @Operation({
    id: 'plotManeuver',
    summary: 'Find where a maneuver ends',
    auth: 'none',
    errors: { 422: 'The base has no template for that speed and bearing (`no-template`).' },
  })
  maneuver(@Body() body: ManeuverRequest): ManeuverResult {
    return this.geometry.maneuver(body);
  }

  @Post('measure')
  @Operation({ id: 'measureRange', summary: 'Measure range and arcs between two bases', auth: 'none' })
  measure(@Body() body: MeasureRequest): MeasureResult {
    return this.geometry.measure(body);
  }
}

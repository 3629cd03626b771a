import { Body, Controller, Get, Post, Query } from '@nestjs/common';
import { ApiBody, ApiTags } from '@nestjs/swagger';
import { ARMAMENT_CARDS, REFUSAL_CODES } from '../../armada/index.js';
import { Operation, type Page, wholePage } from '../../platform/index.js';
import { ArmadaAttackRequest, ArmadaRollRequest, ArmadaUnitsQuery } from './armada.dto.js';
import type { ArmadaAttack, ArmadaRoll, ArmadaUnit, ArmamentCard } from './armada.responses.js';
import { ArmadaService } from './armada.service.js';

const REFUSALS = {
  422: `The attack cannot be made. The code is the first that applies of \`${REFUSAL_CODES.join('`, `')}\`.`,
};

// Left to itself, the docs page would offer a body with both `attacker` and `armament`.
const SHOT = { hullZone: 'front', target: 'ship', range: 'close' };
const examples = {
  unit: { value: { attacker: 'victory-i-class-star-destroyer', ...SHOT, upgrades: ['expanded-launchers'] } },
  homemade: { value: { armament: { battery: { red: 2, blue: 1 } }, ...SHOT } },
};

@ApiTags('Armada')
@Controller('v1/rules/armada')
export class ArmadaController {
  constructor(private readonly armada: ArmadaService) {}

  @Get('units')
  @Operation({ id: 'listArmadaUnits', summary: 'List ships and squadrons', auth: 'none', etag: true })
  units(@Query() query: ArmadaUnitsQuery): Page<ArmadaUnit> {
    return wholePage(this.armada.units(query));
  }

  @Get('upgrades')
  @Operation({ id: 'listArmadaUpgrades', summary: 'List the cards that change an armament', auth: 'none', etag: true })
  upgrades(): Page<ArmamentCard> {
    return wholePage(ARMAMENT_CARDS);
  }

  @Post('attacks')
  @Operation({
    id: 'forecastArmadaAttack',
    summary: "Gather an attack's dice and work out its exact odds",
    description: 'Covers the first roll. Rerolls, added dice, defense tokens and shields are not counted.',
    auth: 'none',
    errors: REFUSALS,
  })
  @ApiBody({ type: ArmadaAttackRequest, examples })
  forecast(@Body() body: ArmadaAttackRequest): ArmadaAttack {
    return this.armada.forecast(body);
  }

  @Post('rolls')
  @Operation({
    id: 'rollArmadaAttack',
    summary: "Gather an attack's dice and roll them",
    auth: 'none',
    errors: REFUSALS,
  })
  @ApiBody({ type: ArmadaRollRequest, examples })
  roll(@Body() body: ArmadaRollRequest): ArmadaRoll {
    return this.armada.roll(body);
  }
}

import { Injectable } from '@nestjs/common';
import { randomBytes } from 'node:crypto';
import { AttackRefused, type AttackRequest, forecastAttack, rollAttack, UNITS } from '../../armada/index.js';
import { Problem } from '../../platform/index.js';
import { searchable } from '../search.js';
import type { ArmadaAttackRequest, ArmadaRollRequest, ArmadaUnitsQuery } from './armada.dto.js';
import type { ArmadaAttack, ArmadaRoll, ArmadaUnit } from './armada.responses.js';

@Injectable()
export class ArmadaService {
  private readonly searchUnits = searchable(UNITS, (unit) => [unit.id, unit.name, 'type' in unit ? unit.type : '']);

  units({ q, kind, faction }: ArmadaUnitsQuery): ArmadaUnit[] {
    return this.searchUnits(q).filter(
      (unit) => (!kind || unit.kind === kind) && (!faction || unit.faction === faction),
    );
  }

  forecast(request: ArmadaAttackRequest): ArmadaAttack {
    return withAttack(request, forecastAttack);
  }

  roll(request: ArmadaRollRequest): ArmadaRoll {
    return withAttack(request, (attack) => rollAttack(attack, request.seed ?? randomBytes(16).toString('hex')));
  }
}

function withAttack<T>({ attacker, armament, ...rest }: ArmadaAttackRequest, rule: (attack: AttackRequest) => T): T {
  try {
    return rule({ ...rest, attacker: attacker ?? armament ?? {} });
  } catch (error) {
    throw error instanceof AttackRefused ? new Problem(422, error.code, error.message) : error;
  }
}

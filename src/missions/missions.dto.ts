import { type GivenForce, SQUAD_LIMITS } from '../engine/index.js';
import { PageQuery } from '../platform/index.js';
import { Counters, MissionOptions, Name, optional, Parts, PlayerId, Xws } from './fields.js';

const MAX_SQUADS = 12;

export class ForceSquadRequest {
  @Name(optional('What it is to the mission, where a side builds several. Otherwise they are taken in order.'))
  role?: string;

  @Xws({ description: 'A first-edition XWS document.' })
  xws!: unknown;

  @Counters(SQUAD_LIMITS.pilots, optional('Pilots that the mission singles out, by their place in the squad from 0.'))
  marks?: Record<string, number>;
}

export class ForceRequest implements GivenForce {
  @Name(optional("One of the side's variants.", 'built'))
  variant?: string;

  @Parts(ForceSquadRequest, MAX_SQUADS, optional("The squads to build. Left out, the variant's ready force is used."))
  squads?: ForceSquadRequest[];
}

export class ValidateForceRequest extends ForceRequest {
  @MissionOptions("The match's options, where they bear on the force.")
  options?: Record<string, unknown>;
}

export class MissionsQuery extends PageQuery {
  @PlayerId('Whose uploads to list.')
  author?: string;
}

import { Injectable } from '@nestjs/common';
import {
  type ForceVerdict,
  type Mission,
  missionView,
  type MissionView,
  readOptions,
  Referee,
} from '../engine/index.js';
import { notFound } from '../platform/index.js';
import { judgeForce } from './forces.js';
import type { ValidateForceRequest } from './missions.dto.js';

@Injectable()
export class MissionsService {
  /** A view judges every ready force, so each is made once. */
  private readonly views = new Map<Mission, MissionView>();

  constructor(private readonly referee: Referee) {}

  find(id: string): Mission | undefined {
    return this.referee.findMission(id);
  }

  require(id: string): Mission {
    const mission = this.find(id);
    if (!mission) throw notFound('mission', id);
    return mission;
  }

  list(): MissionView[] {
    return this.referee.missions.map(({ id }) => this.get(id));
  }

  get(id: string): MissionView {
    const mission = this.require(id);
    const view = this.views.get(mission) ?? missionView(mission);
    this.views.set(mission, view);
    return view;
  }

  validate(id: string, side: string, { options: given, variant, squads }: ValidateForceRequest): ForceVerdict {
    const mission = this.require(id);
    if (!mission.sides.some((candidate) => candidate.id === side))
      throw notFound(`side of ${mission.name} called`, side);
    const options = readOptions(mission, given, [{ variant, squads }]);
    return judgeForce({ mission, side, options }, { variant, squads });
  }
}

import { Injectable } from '@nestjs/common';
import { type ForceVerdict, type MissionView, readOptions } from '../engine/index.js';
import { nextTurn, notFound } from '../platform/index.js';
import { judgeForce } from './forces.js';
import { MissionShelf } from './mission-shelf.js';
import type { ValidateForceRequest } from './missions.dto.js';
import type { ScenarioDocument } from './missions.responses.js';
import { UploadsService } from './uploads.service.js';

@Injectable()
export class MissionsService {
  constructor(
    private readonly shelf: MissionShelf,
    private readonly uploads: UploadsService,
  ) {}

  list(): MissionView[] {
    return [...this.shelf.builtIn.values()].map(({ view }) => view);
  }

  async get(id: string): Promise<MissionView> {
    return this.shelf.builtIn.get(id)?.view ?? this.uploads.get(id);
  }

  async documentOf(id: string): Promise<ScenarioDocument> {
    const { document } = (await this.shelf.get(id)).mission;
    if (!document) throw notFound('document for the mission', id);
    return document as ScenarioDocument;
  }

  async validate(
    id: string,
    side: string,
    { options: given, variant, squads }: ValidateForceRequest,
  ): Promise<ForceVerdict> {
    const { mission } = await this.shelf.get(id);
    if (!mission.sides.some((candidate) => candidate.id === side))
      throw notFound(`side of ${mission.name} called`, side);
    const options = readOptions(mission, given, [{ variant, squads }]);
    await nextTurn();
    return judgeForce({ mission, side, options }, { variant, squads });
  }
}

import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import {
  compileScenario,
  type Mission,
  missionView,
  type MissionView,
  Referee,
  type Scenario,
  SCENARIO_FORMAT,
} from '../engine/index.js';
import { Database, isId, nextTurn, notFound, Problem } from '../platform/index.js';

/** As JSON. In memory a compiled scenario takes some twenty times as much. */
const CACHED_BYTES = 2 * 1024 * 1024;
const CACHED_SCENARIOS = 300;

/** A mission, and the referee for its matches. */
export class Playable {
  private shown: MissionView | undefined;

  constructor(
    readonly mission: Mission,
    readonly referee: Referee,
    /** The length of an upload's document; 0 for a built-in mission. */
    readonly bytes = 0,
  ) {}

  /** A view judges every ready force, so it is made once. */
  get view(): MissionView {
    return (this.shown ??= missionView(this.mission));
  }
}

/** Every mission that can be played: those built in, and uploads, which never change and so can be kept. */
@Injectable()
export class MissionShelf {
  readonly builtIn: ReadonlyMap<string, Playable>;
  private readonly uploads = new LRUCache<string, Playable>({
    max: CACHED_SCENARIOS,
    maxSize: CACHED_BYTES,
    sizeCalculation: ({ bytes }) => bytes,
    ignoreFetchAbort: true,
    fetchMethod: (id) => this.load(id),
  });
  private readonly sizes = new WeakMap<Referee, number>();

  constructor(
    private readonly referee: Referee,
    private readonly database: Database,
  ) {
    this.builtIn = new Map(referee.missions.map((mission) => [mission.id, new Playable(mission, referee)]));
  }

  async find(id: string): Promise<Playable | undefined> {
    return this.builtIn.get(id) ?? (isId(id) ? this.uploads.fetch(id.toLowerCase()) : undefined);
  }

  async get(id: string): Promise<Playable> {
    const found = await this.find(id);
    if (!found) throw notFound('mission', id);
    return found;
  }

  async refereeFor(mission: string): Promise<Referee> {
    return (await this.find(mission))?.referee ?? this.referee;
  }

  /** What a match keeps in memory by holding this referee, in the measure of its own JSON. */
  bytesHeldBy(referee: Referee): number {
    return this.sizes.get(referee) ?? 0;
  }

  private async load(id: string): Promise<Playable | undefined> {
    const row = await this.database.scenario.findUnique({ where: { id }, select: { document: true } });
    if (!row) return undefined;
    await nextTurn();
    const scenario = JSON.parse(row.document) as Omit<Scenario, 'format'> & { format: number };
    if (scenario.format > SCENARIO_FORMAT)
      throw new Problem(503, 'newer-format', 'A later release of the server stored this scenario.', { retryAfter: 5 });
    const mission = compileScenario(scenario as Scenario, id);
    const playable = new Playable(mission, this.referee.withMission(mission), row.document.length);
    this.sizes.set(playable.referee, 5 * playable.bytes);
    return playable;
  }
}

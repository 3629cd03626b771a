import { Injectable } from '@nestjs/common';
import { v7 as timeOrderedId } from 'uuid';
import {
  missionView,
  type MissionView,
  readScenarioInSteps,
  type Scenario,
  type ScenarioViolation,
} from '../engine/index.js';
import {
  Clock,
  Database,
  Idempotency,
  type Identity,
  inSlices,
  isId,
  type KeyedRequest,
  newestFirst,
  nextTurn,
  notFound,
  type Page,
  pageOfSize,
  type PageQuery,
  Problem,
  type Quota,
  type RateCounter,
  RateLimits,
} from '../platform/index.js';
import { lockPlayer } from '../players/players.service.js';
import { MissionShelf } from './mission-shelf.js';
import type { ScenarioVerdict } from './missions.responses.js';

interface Upload {
  id: string;
  author: { id: string; name: string } | null;
  createdAt: Date;
}

const UPLOAD = { id: true, createdAt: true, author: { select: { id: true, name: true } } } as const;

function shown(view: MissionView, document: object | undefined, { author, createdAt }: Upload): MissionView {
  const { replaces = null } = document as Scenario;
  return { ...view, author, replaces, createdAt: createdAt.toISOString() };
}

function illegalScenario(violations: ScenarioViolation[]): Problem {
  const [first, ...others] = violations;
  const more = others.length > 0 ? ` See violations for ${others.length} more.` : '';
  const place = first?.path ? `At ${first.path.slice(0, 200)}: ` : '';
  return new Problem(422, 'illegal-scenario', `${place}${first?.message ?? ''}${more}`, { violations });
}

/** Scenarios that players have written. */
@Injectable()
export class UploadsService {
  private readonly rate: RateCounter;
  private readonly quota: Quota;

  constructor(
    private readonly database: Database,
    private readonly shelf: MissionShelf,
    private readonly idempotency: Idempotency,
    private readonly clock: Clock,
    limits: RateLimits,
  ) {
    this.rate = limits.counter({ what: 'uploads from one player', limit: 300, seconds: 3600 });
    this.quota = limits.quota('too-many-scenarios', 200, 'scenarios of one author. Withdraw one');
  }

  async validate(document: unknown): Promise<ScenarioVerdict> {
    await nextTurn();
    const { valid, violations } = await inSlices(readScenarioInSteps(document));
    return { valid, violations };
  }

  async create({ id: authorId, name }: Identity, document: unknown, key?: KeyedRequest): Promise<MissionView> {
    const first = await this.idempotency.earlier<MissionView>(key);
    if (first) return first;
    this.rate.count(authorId);
    const id = timeOrderedId();
    await nextTurn();
    const { mission, violations } = await inSlices(readScenarioInSteps(document, id));
    const faults = [...violations, ...(await this.faultsOfReplacing(authorId, document))];
    if (!mission || faults.length > 0) throw illegalScenario(faults);
    await nextTurn();
    const createdAt = new Date(this.clock.now());
    const view = shown(missionView(mission), mission.document, { id, createdAt, author: { id: authorId, name } });
    return this.idempotency.once(key, async (transaction) => {
      await lockPlayer(authorId, transaction);
      this.quota.assertRoom(await transaction.scenario.count({ where: { authorId } }));
      const data = { id, authorId, createdAt, document: JSON.stringify(document), bytes: JSON.stringify(view).length };
      await transaction.scenario.create({ data, select: { id: true } });
      return view;
    });
  }

  async get(id: string): Promise<MissionView> {
    const upload = isId(id) && (await this.database.scenario.findUnique({ where: { id }, select: UPLOAD }));
    if (!upload) throw notFound('mission', id);
    return this.show(upload);
  }

  async list(authorId: string, query: PageQuery): Promise<Page<MissionView>> {
    const found = await this.database.scenario.findMany({
      ...newestFirst(query, { authorId }),
      select: { ...UPLOAD, bytes: true },
    });
    const load = async (ids: string[]): Promise<MissionView[]> => {
      const views: MissionView[] = [];
      for (const upload of found) if (ids.includes(upload.id)) views.push(await this.show(upload));
      return views;
    };
    return pageOfSize(found, query, load, (view) => view);
  }

  /** It stays, under no name, for the matches that are played by it. */
  async withdraw(authorId: string, id: string): Promise<void> {
    const { count } = await this.database.scenario.updateMany({ where: { id, authorId }, data: { authorId: null } });
    if (count === 0) throw notFound('upload', id);
  }

  private async show(upload: Upload): Promise<MissionView> {
    const playable = await this.shelf.get(upload.id);
    await nextTurn();
    return shown(playable.view, playable.mission.document, upload);
  }

  private async faultsOfReplacing(authorId: string, document: unknown): Promise<ScenarioViolation[]> {
    const { replaces: id } = (document ?? {}) as { replaces?: unknown };
    if (typeof id !== 'string' || (isId(id) && (await this.database.scenario.count({ where: { id, authorId } })) > 0))
      return [];
    const suggestion = 'Give the id of one of yours, or leave it out. Name the work of others under "credit".';
    return [{ code: 'unknown-name', path: '/replaces', message: 'You have no upload with this id.', suggestion }];
  }
}

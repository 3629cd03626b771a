import { Injectable } from '@nestjs/common';
import { type Collection, missingFrom, type SquadVerdict } from '../engine/index.js';
import { Database, type Identity, Problem } from '../platform/index.js';
import type { CollectionRequest } from './collection.dto.js';
import type { ValidateQuery } from './squads.dto.js';

const collectionOf = ({
  products = {},
  extra: { ships = {}, pilots = {}, upgrades = {} } = {},
}: {
  products?: Collection['products'];
  extra?: Partial<Collection['extra']>;
}): Collection => ({
  products,
  extra: { ships, pilots, upgrades },
});

@Injectable()
export class CollectionsService {
  constructor(private readonly database: Database) {}

  async get(playerId: string): Promise<Collection> {
    const player = await this.database.player.findUnique({ where: { id: playerId }, select: { collection: true } });
    return collectionOf(JSON.parse(player?.collection ?? '{}') as Partial<Collection>);
  }

  async replace(playerId: string, request: CollectionRequest): Promise<Collection> {
    const collection = collectionOf(request);
    await this.database.player.update({ where: { id: playerId }, data: { collection: JSON.stringify(collection) } });
    return collection;
  }

  /** Adds what the caller lacks, if the query asks for that. */
  async withMissing<Verdict extends SquadVerdict>(
    verdict: Verdict,
    { collection }: ValidateQuery,
    caller?: Identity,
  ): Promise<Verdict> {
    if (!collection) return verdict;
    if (!caller)
      throw new Problem(
        401,
        'token-required',
        'To check against your collection, send "Authorization: Bearer <token>".',
      );
    return { ...verdict, missing: missingFrom(await this.get(caller.id), verdict.xws) };
  }
}

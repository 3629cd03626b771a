import { Injectable } from '@nestjs/common';
import { type Identity, invalidRequest } from '../../platform/index.js';
import { HistoryService } from '../history/history.service.js';
import { MatchLimits } from '../limits.js';
import { seatsHeld } from '../model/access.js';
import type { Update } from '../model/match-version.js';
import * as takebacks from '../model/takebacks.js';
import { Pipeline } from '../pipeline.js';
import type { TakebackStep } from './takebacks.dto.js';

@Injectable()
export class TakebacksService {
  constructor(
    private readonly pipeline: Pipeline,
    private readonly history: HistoryService,
    private readonly limits: MatchLimits,
  ) {}

  /** The step has its place in the match's queue by the time this returns. */
  async take(
    { id: playerId }: Identity,
    id: string,
    step: TakebackStep,
    version: number | undefined,
    key?: string,
  ): Promise<Update> {
    this.limits.moves.count(playerId);
    if (step === 'ask') this.limits.takebacks.count(`${id} ${playerId}`);
    return this.pipeline.change(
      id,
      { type: `${step}-takeback`, playerId, request: { version }, key },
      async (match, now) => {
        const held = seatsHeld(match, playerId);
        if (step === 'decline') return takebacks.decline(match, held, takebacks.pending(match, version));
        const wanted = step === 'accept' ? takebacks.pending(match, version).version : version;
        if (wanted === undefined) throw invalidRequest([{ field: 'version', message: 'version is required' }]);
        return takebacks[step](match, held, await this.history.at(match, Math.min(wanted, match.version)), now);
      },
    );
  }
}

import { Injectable } from '@nestjs/common';
import type { Command } from '../engine/index.js';
import type { Identity } from '../platform/index.js';
import { MatchLimits } from './limits.js';
import { seatsHeld, seatToConcede } from './model/access.js';
import * as changes from './model/changes.js';
import type { Update } from './model/match-version.js';
import { Pipeline } from './pipeline.js';
import type { ConcedeRequest } from './play.dto.js';

/** What players do in a match that has started, by HTTP or over a socket. */
@Injectable()
export class PlayService {
  constructor(
    private readonly pipeline: Pipeline,
    private readonly limits: MatchLimits,
  ) {}

  /** The command has its place in the match's queue by the time this returns. */
  async command(caller: Identity, id: string, { decision, option, input }: Command, key?: string): Promise<Update> {
    this.limits.moves.count(caller.id);
    const request = { decision, option, input };
    return this.pipeline.change(id, { type: 'command', playerId: caller.id, request, key }, (match, now) => {
      const change = changes.command(match, request, seatsHeld(match, caller.id), now);
      // Any other command brings the match nearer its end.
      if (change.events[0]?.type === 'dial-cleared')
        this.limits.dialChanges.count(`${id} ${caller.id} ${match.record.state?.round ?? 0}`);
      return change;
    });
  }

  async concede(caller: Identity, id: string, request: ConcedeRequest, key?: string): Promise<Update> {
    this.limits.moves.count(caller.id);
    return this.pipeline.change(id, { type: 'concede', playerId: caller.id, request, key }, (match, now) =>
      changes.concede(match, seatToConcede(match, caller.id, request.seat), now),
    );
  }
}

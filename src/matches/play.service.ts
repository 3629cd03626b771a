import { Injectable } from '@nestjs/common';
import type { Command } from '../engine/index.js';
import { type Identity, inSlices } from '../platform/index.js';
import { MatchLimits } from './limits.js';
import { seatsHeld, seatToConcede } from './model/access.js';
import { batch } from './model/batch.js';
import * as changes from './model/changes.js';
import type { Update } from './model/match-version.js';
import { Pipeline } from './pipeline.js';
import type { ConcedeRequest } from './play.dto.js';
import { MatchLog } from './storage/match-log.js';

/** What players do in a match that has started, by HTTP or over a socket. */
@Injectable()
export class PlayService {
  constructor(
    private readonly pipeline: Pipeline,
    private readonly matchLog: MatchLog,
    private readonly limits: MatchLimits,
  ) {}

  /** The command has its place in the match's queue by the time this returns. */
  async command(caller: Identity, id: string, { decision, option, input }: Command, key?: string): Promise<Update> {
    this.limits.moves.count(caller.id);
    const request = { decision, option, input };
    return this.pipeline.change(id, { type: 'command', playerId: caller.id, request, key }, (match, now) => {
      const change = changes.command(match, request, seatsHeld(match, caller.id), now);
      this.countDialChange(caller, change);
      return change;
    });
  }

  /** Resolves to the last version, with the events of all. */
  async batch(caller: Identity, id: string, commands: readonly Command[], key?: string): Promise<Update> {
    const request = commands.map(({ decision, option, input }) => ({ decision, option, input }));
    request.forEach(() => this.limits.moves.count(caller.id));
    const { match } = await this.pipeline.change(
      id,
      { type: 'command', playerId: caller.id, request, key },
      async (current, now) => {
        const last = await inSlices(batch(current, request, seatsHeld(current, caller.id), now));
        for (const change of [...(last.earlier ?? []), last]) this.countDialChange(caller, change);
        return last;
      },
    );
    // From the log, since a repeat under the same key must get them too.
    return { match, events: await this.matchLog.eventsUpTo(match, request.length) };
  }

  async concede(caller: Identity, id: string, request: ConcedeRequest, key?: string): Promise<Update> {
    this.limits.moves.count(caller.id);
    return this.pipeline.change(id, { type: 'concede', playerId: caller.id, request, key }, (match, now) =>
      changes.concede(match, seatToConcede(match, caller.id, request.seat), now),
    );
  }

  /** Any other command brings the match nearer its end. */
  private countDialChange(caller: Identity, { match, events }: Update): void {
    if (events[0]?.type === 'dial-cleared')
      this.limits.dialChanges.count(`${match.id} ${caller.id} ${match.record.state?.round ?? 0}`);
  }
}

import { Injectable } from '@nestjs/common';
import { type Identity, inSlices, type KeyedRequest } from '../../platform/index.js';
import { MatchLimits } from '../limits.js';
import { assertHost, assertVisible, isInvited } from '../model/access.js';
import * as changes from '../model/changes.js';
import { type Opening, Pipeline } from '../pipeline.js';
import type { Match } from '../view/matches.responses.js';
import { matchView } from '../view/views.js';
import { forkFrom, Forks } from './forks.js';
import type { CreateMatchRequest, ForkRequest, JoinRequest } from './lobby.dto.js';
import { Seating } from './seating.js';

/** What players do to a match before it starts. */
@Injectable()
export class LobbyService {
  constructor(
    private readonly pipeline: Pipeline,
    private readonly seating: Seating,
    private readonly forks: Forks,
    private readonly limits: MatchLimits,
  ) {}

  async create(caller: Identity, request: CreateMatchRequest, key?: KeyedRequest): Promise<Match> {
    this.limits.creations.count(caller.id);
    return this.host(key, async (now) => ({ lobby: await this.seating.lobbyFor(caller, request, now) }));
  }

  async fork(caller: Identity, id: string, request: ForkRequest, key?: KeyedRequest): Promise<Match> {
    this.limits.creations.count(caller.id);
    const origin = await this.forks.originOf(caller, id, request);
    return this.host(key, (now) => Promise.resolve(forkFrom(origin, caller, request, now)));
  }

  async join(caller: Identity, id: string, request: JoinRequest, key?: string): Promise<Match> {
    this.limits.moves.count(caller.id);
    const { inviteCode, ...choice } = request;
    const intent = { type: 'join', playerId: caller.id, request: choice, key } as const;
    const joined = await this.pipeline.change(id, intent, async (match, now) => {
      // Someone who was invited and comes late is told so.
      if (!isInvited(match.lobby, inviteCode)) assertVisible(match, { playerId: caller.id });
      const { seat, taken } = await this.seating.seatFor(match.lobby, caller, request);
      return inSlices(changes.join(match, seat, taken, now, await this.forks.positionOf(match.lobby)));
    });
    return matchView(joined.match, caller.id);
  }

  async cancel(caller: Identity, id: string): Promise<void> {
    this.limits.moves.count(caller.id);
    await this.pipeline.change(id, { type: 'cancel', playerId: caller.id, request: {} }, (match, now) => {
      assertHost(match, caller.id);
      return changes.cancel(match, now, 'host');
    });
  }

  private host(key: KeyedRequest | undefined, open: (now: string) => Promise<Opening>): Promise<Match> {
    return this.pipeline.create(
      key,
      open,
      (lobby, transaction) => this.limits.assertRoomFor(lobby, transaction),
      (match) => matchView(match, match.lobby.hostId),
    );
  }
}

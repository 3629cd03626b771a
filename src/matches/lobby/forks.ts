// Sandbox matches that go on from a version of a finished one.
import { Injectable } from '@nestjs/common';
import type { GameHandle } from '../../engine/index.js';
import type { Identity } from '../../platform/index.js';
import { HistoryService } from '../history/history.service.js';
import type { MatchVersion } from '../model/match-version.js';
import type { Lobby } from '../model/record.js';
import { illegalSeats } from '../model/refusal.js';
import type { Opening } from '../pipeline.js';
import { MatchLog } from '../storage/match-log.js';
import type { ForkRequest } from './lobby.dto.js';
import { newLobby, occupant } from './new-lobby.js';

@Injectable()
export class Forks {
  constructor(
    private readonly history: HistoryService,
    private readonly matchLog: MatchLog,
  ) {}

  /** The version that a request would fork. */
  async originOf(host: Identity, id: string, request: ForkRequest): Promise<MatchVersion> {
    const finished = await this.history.finished(id, host.id, 'forked');
    const origin = await this.firstWithGame(finished, request.version ?? Math.max(finished.version - 1, 0));
    const { length } = origin.lobby.seats;
    if (request.seats && request.seats.length !== length) {
      throw illegalSeats(`The match has ${length} seats, not ${request.seats.length}.`);
    }
    return origin;
  }

  /** Where a fork that had to wait for its players starts; undefined for any other match. */
  async positionOf({ forkOf }: Lobby): Promise<GameHandle | undefined> {
    if (!forkOf) return undefined;
    const game = (await this.matchLog.load(forkOf.matchId, undefined, forkOf.version))?.game;
    if (!game) throw new Error(`Match ${forkOf.matchId} has no position at version ${forkOf.version}.`);
    return game;
  }

  /** From `version` on. Only joins come before it. */
  private async firstWithGame(finished: MatchVersion, version: number): Promise<MatchVersion> {
    const match = await this.history.at(finished, version);
    return match.game ? match : this.firstWithGame(finished, version + 1);
  }
}

export function forkFrom(origin: MatchVersion, host: Identity, request: ForkRequest, now: string): Opening {
  const { mission, options, seats, visibility } = origin.lobby;
  const lobby: Lobby = {
    ...newLobby(host, request, request.visibility ?? visibility, now, request.seed),
    mission,
    options,
    sandbox: {},
    forkOf: { matchId: origin.id, version: origin.version },
    seats: seats.map((held, seat) => ({ ...held, ...occupant(request.seats?.[seat]?.controller ?? 'me', host) })),
  };
  return { lobby, position: origin.game ?? undefined };
}

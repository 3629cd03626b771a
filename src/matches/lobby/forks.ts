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
import { levelOf, newLobby, occupant } from './new-lobby.js';

@Injectable()
export class Forks {
  constructor(
    private readonly history: HistoryService,
    private readonly matchLog: MatchLog,
  ) {}

  /** The version that a request would fork. */
  async originOf(host: Identity, id: string, request: ForkRequest): Promise<MatchVersion> {
    const finished = await this.history.finished(id, host.id, 'forked');
    const origin = await this.firstWithGame(finished, request.version ?? (await this.lastInPlay(finished)));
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

  /** Only agreements to make it public come after the end, one version each. */
  private async lastInPlay(match: MatchVersion): Promise<number> {
    if (match.lobby.status !== 'finished' || match.version === 0) return match.version;
    return this.lastInPlay(await this.history.at(match, match.version - 1));
  }

  /** From `version` on. Only changes of seat come before it. */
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
    seats: seats.map(({ side, conceded, brought }, seat) => ({
      side,
      conceded,
      brought,
      ...occupant(request.seats?.[seat]?.controller ?? 'me', host),
      ...levelOf(seat, request.seats?.[seat]),
    })),
  };
  return { lobby, position: origin.game ?? undefined };
}

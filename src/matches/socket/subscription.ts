import { assertVisible } from '../model/access.js';
import type { MatchVersion } from '../model/match-version.js';
import { seatsOf } from '../model/seats.js';
import { matchView } from '../view/views.js';
import type { SubscribeFrame } from './client-frames.js';
import { frame } from './server-frames.js';
import type { Session } from './session.js';
import type { UpdateFrames } from './update-frames.js';

/** One socket following one match. */
export class Subscription {
  /** `at` is the last version that the client was sent. */
  constructor(
    readonly session: Session,
    public at: MatchVersion,
    private readonly request: Pick<SubscribeFrame, 'state' | 'inviteCode'>,
  ) {}

  sendSnapshot(): void {
    this.session.send(frame('snapshot', { match: matchView(this.at, this.session.caller?.id) }));
  }

  /** Sends the update after `at`, or throws if the client may no longer see the match. */
  advance(frames: UpdateFrames): void {
    const { at: before, session, request } = this;
    const { match } = frames.update;
    const playerId = session.caller?.id;
    assertVisible(match, { playerId, inviteCode: request.inviteCode });
    session.send(frames.for(playerId, request.state, before));
    this.at = match;
    if (match.lobby === before.lobby) return;
    if (seatsOf(match.lobby, playerId).length !== seatsOf(before.lobby, playerId).length) this.sendSnapshot();
  }
}

import { patchBetween } from '../../platform/index.js';
import { isMember } from '../model/access.js';
import type { MatchVersion, Update } from '../model/match-version.js';
import type { Match } from '../view/matches.responses.js';
import { eventsSeenBy, matchView } from '../view/views.js';
import type { StateMode } from './client-frames.js';
import { jsonListOf, jsonOf, Texts } from './json-text.js';
import { frame } from './server-frames.js';

/**
 * One update, as each subscriber may see it. Writing JSON is the largest cost of a command, so viewers who see the same
 * share a frame, and those who do not still share the text of what they have in common.
 */
export class UpdateFrames {
  private readonly frames = new Texts<string>();
  private readonly parts = new Texts<object>();

  /** `lasting` is for the large parts that the next update is likely to have too: squads, and the outlines of pieces. */
  constructor(
    readonly update: Update,
    private readonly lasting: Texts<object>,
  ) {}

  /** `before` is the version that a patch starts from. */
  for(playerId: string | undefined, mode: StateMode, before: MatchVersion): string {
    const { match, events } = this.update;
    const viewer = isMember(match.lobby, playerId) ? playerId : undefined;
    return this.frames.of(`${mode} ${viewer ?? ''}`, () => {
      const view = matchView(match, viewer);
      const data = { matchId: match.id, version: match.version, events: eventsSeenBy(match, viewer, events) };
      return mode === 'full'
        ? frame('update', data, { match: this.textOf(view) })
        : frame('update', { ...data, patch: patchBetween(matchView(before, viewer), view) });
    });
  }

  private textOf(view: Match): string {
    const { parts, lasting } = this;
    return jsonOf(view, {
      seats: jsonListOf(view.seats, (seat) => jsonOf(seat, { squads: lasting.of(seat.squads) })),
      ships: jsonListOf(view.ships, (ship) => parts.of(ship)),
      pieces: jsonListOf(view.pieces, (piece) =>
        parts.of(piece, () => jsonOf(piece, { outline: lasting.of(piece.outline) })),
      ),
    });
  }
}

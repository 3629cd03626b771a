import { patchBetween } from '../../platform/index.js';
import { isMember } from '../model/access.js';
import type { MatchVersion, Update } from '../model/match-version.js';
import type { Match } from '../view/matches.responses.js';
import { eventsSeenBy, gameSeenBy, matchParts, matchView } from '../view/views.js';
import type { StateMode } from './client-frames.js';
import { fieldsOf, listOf, Texts } from './json-text.js';
import { frame } from './server-frames.js';

/** A player of the match, or undefined for anyone else. */
type Viewer = string | undefined;

/** What one update of a match leaves for the next. */
export interface Lasting {
  match: MatchVersion;
  lobbies: Texts<Viewer>;
  /** Ships, pieces and decisions, whose views are the same objects for as long as they do not change. */
  parts: Texts<object>;
  /** Those that patches led to. */
  views?: Map<Viewer, Match>;
}

/**
 * One update, as each subscriber may see it. Writing JSON is the largest cost of a command, so viewers who see the same
 * share a frame, and those who do not still share the text of what they have in common.
 */
export class UpdateFrames {
  readonly lasting: Lasting;
  /** As bytes, so that many spectators cost one encoding. */
  private readonly frames = new Map<string, Buffer>();
  private openEvents: string | undefined;
  private openFields: string | undefined;

  constructor(
    readonly update: Update,
    private readonly earlier?: Lasting,
  ) {
    this.lasting = { match: update.match, lobbies: new Texts(), parts: new Texts() };
  }

  /** `before` is the version that a patch starts from. */
  for(playerId: string | undefined, mode: StateMode, before: MatchVersion): Buffer {
    const viewer = isMember(this.update.match.lobby, playerId) ? playerId : undefined;
    const key = `${mode} ${viewer ?? ''}`;
    let bytes = this.frames.get(key);
    if (!bytes) this.frames.set(key, (bytes = Buffer.from(this.write(viewer, mode, before))));
    return bytes;
  }

  private write(viewer: Viewer, mode: StateMode, before: MatchVersion): string {
    const { id: matchId, version } = this.update.match;
    const events = this.eventsText(viewer);
    return mode === 'full'
      ? frame('update', { matchId, version }, { events, match: this.matchText(viewer) })
      : frame('update', { matchId, version }, { events, patch: this.patchText(viewer, before) });
  }

  private eventsText(viewer: Viewer): string {
    const { match, events } = this.update;
    const seenBy = (someone: Viewer): string => JSON.stringify(eventsSeenBy(match, someone, events));
    return events.some((event) => 'secret' in event) ? seenBy(viewer) : (this.openEvents ??= seenBy(undefined));
  }

  private patchText(viewer: Viewer, before: MatchVersion): string {
    const { earlier, lasting } = this;
    const sent = earlier?.match === before ? earlier.views?.get(viewer) : undefined;
    const view = matchView(lasting.match, viewer);
    (lasting.views ??= new Map()).set(viewer, view);
    return JSON.stringify(patchBetween(sent ?? matchView(before, viewer), view));
  }

  /** Joins the parts as `matchView` does, but as text. Viewers differ only in the lobby and in three lists. */
  private matchText(viewer: Viewer): string {
    const { earlier } = this;
    const { match, lobbies, parts } = this.lasting;
    const { lobby, progress, game } = matchParts(match, viewer);
    const kept = (part: object): string => parts.of(part, earlier?.parts);
    // A lone decision is answered by the next command.
    const mayLast = (match.record.state?.open.length ?? 0) > 1;
    const pending = mayLast ? listOf(game.pending, kept) : JSON.stringify(game.pending);
    const lists = `"ships":${listOf(game.ships, kept)},"pieces":${listOf(game.pieces, kept)},"pending":${pending}`;
    this.openFields ??= `${fieldsOf(progress)},${fieldsOf({ ...gameSeenBy(match, []), ...NO_LISTS })}`;
    const known = earlier?.match.lobby === match.lobby ? earlier.lobbies : undefined;
    return `{${lobbies.of(viewer, known, () => fieldsOf(lobby()))},${this.openFields},${lists}}`;
  }
}

const NO_LISTS = { ships: undefined, pieces: undefined, pending: undefined };

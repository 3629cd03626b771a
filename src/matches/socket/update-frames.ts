import type { PieceView } from '../../engine/index.js';
import { patchBetween } from '../../platform/index.js';
import { isMember } from '../model/access.js';
import type { MatchVersion, Update } from '../model/match-version.js';
import type { Lobby } from '../model/record.js';
import { eventsSeenBy, matchParts, matchView } from '../view/views.js';
import type { StateMode } from './client-frames.js';
import { fieldsOf, Texts } from './json-text.js';
import { frame } from './server-frames.js';

/** The JSON that one update of a match leaves for the next. */
export class LastingTexts {
  /** By viewer. */
  readonly lobbies: Texts<string | undefined>;
  /** A piece that has not moved keeps its outline, which is most of its text. */
  readonly outlines: Texts<object>;

  constructor(
    private readonly lobby: Lobby,
    earlier?: LastingTexts,
  ) {
    this.lobbies = new Texts(earlier?.lobby === lobby ? earlier.lobbies : undefined);
    this.outlines = new Texts(earlier?.outlines);
  }
}

/**
 * One update, as each subscriber may see it. Writing JSON is the largest cost of a command, so viewers who see the same
 * share a frame, and those who do not still share the text of what they have in common.
 */
export class UpdateFrames {
  /** As bytes, so that many spectators cost one encoding. */
  private readonly frames = new Map<string, Buffer>();
  private readonly parts = new Texts<object>();

  constructor(
    readonly update: Update,
    private readonly lasting: LastingTexts,
  ) {}

  /** `before` is the version that a patch starts from. */
  for(playerId: string | undefined, mode: StateMode, before: MatchVersion): Buffer {
    const viewer = isMember(this.update.match.lobby, playerId) ? playerId : undefined;
    const key = `${mode} ${viewer ?? ''}`;
    let bytes = this.frames.get(key);
    if (!bytes) this.frames.set(key, (bytes = Buffer.from(this.write(viewer, mode, before))));
    return bytes;
  }

  private write(viewer: string | undefined, mode: StateMode, before: MatchVersion): string {
    const { match, events } = this.update;
    const data = { matchId: match.id, version: match.version, events: eventsSeenBy(match, viewer, events) };
    return mode === 'full'
      ? frame('update', data, { match: this.matchText(viewer) })
      : frame('update', { ...data, patch: patchBetween(matchView(before, viewer), matchView(match, viewer)) });
  }

  /** Joins the parts as `matchView` does, but as text. */
  private matchText(viewer: string | undefined): string {
    const { lobby, progress, game } = matchParts(this.update.match, viewer);
    const shared = { ships: this.list(game.ships), pieces: this.list(game.pieces, (piece) => this.pieceText(piece)) };
    const lobbyText = this.lasting.lobbies.of(viewer, () => fieldsOf(lobby()));
    const gameText = fieldsOf({ ...game, ships: undefined, pieces: undefined }, shared);
    return `{${lobbyText},${fieldsOf(progress)},${gameText}}`;
  }

  private pieceText(piece: PieceView): string {
    const outline = this.lasting.outlines.of(piece.outline);
    return `{${fieldsOf({ ...piece, outline: undefined }, { outline })}}`;
  }

  private list<T extends object>(items: readonly T[], write?: (item: T) => string): string {
    // Unlike `join`, adding strings copies nothing until the frame is encoded.
    return `[${items.reduce((text, item) => `${text}${text && ','}${this.parts.of(item, write)}`, '')}]`;
  }
}

export const MATCH_CHANNEL = 'match_updated';
/** Stored matches were deleted or rewritten, so what is cached is void: all of it, or the matches of the player named. */
export const REWRITTEN_CHANNEL = 'matches_rewritten';

/** What every instance hears of a commit. It is only a hint: the update itself is read from the database. */
export interface Notice {
  matchId: string;
  version: number;
  /** The players whose turn it has become, so that telling them costs no query. */
  newlyAwaited: string[];
  /** The players whose feed has grown. */
  withNews: string[];
}

/** Release 1 takes a marked id for that of a player who is not connected. */
const NEWS = '+';

export const writeNotice = ({ matchId, version, newlyAwaited, withNews }: Notice): string =>
  [matchId, version, ...newlyAwaited, ...withNews.map((id) => NEWS + id)].join(' ');

export function readNotice(payload: string): Notice {
  const [matchId = '', version, ...players] = payload.split(' ');
  return {
    matchId,
    version: Number(version),
    newlyAwaited: players.filter((id) => !id.startsWith(NEWS)),
    withNews: players.filter((id) => id.startsWith(NEWS)).map((id) => id.slice(1)),
  };
}

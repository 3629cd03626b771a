export const MATCH_CHANNEL = 'match_updated';
/** An operator has deleted or rewritten stored matches, so what is cached of them is void. */
export const REWRITTEN_CHANNEL = 'matches_rewritten';

/** What every instance hears of a commit. It is only a hint: the update itself is read from the database. */
export interface Notice {
  matchId: string;
  version: number;
  /** The players whose turn it has become, so that telling them costs no query. */
  newlyAwaited: string[];
}

export const writeNotice = ({ matchId, version, newlyAwaited }: Notice): string =>
  [matchId, version, ...newlyAwaited].join(' ');

export function readNotice(payload: string): Notice {
  const [matchId = '', version, ...newlyAwaited] = payload.split(' ');
  return { matchId, version: Number(version), newlyAwaited };
}

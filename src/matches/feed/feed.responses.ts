/** Something that has happened in a match which the caller plays, hosts or is invited to. */
export interface FeedItem {
  type: 'invited' | 'started' | 'your-turn' | 'takeback-asked' | 'finished' | 'cancelled';
  /** @format uuid */
  matchId: string;
  /** The version in which it happened. */
  version: number;
  /** @format date-time */
  at: string;
}

export interface FeedPage {
  items: FeedItem[];
  /** Never null: keep it, and ask again. */
  nextCursor: string;
}

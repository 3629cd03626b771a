// The fields that a commit writes to each table, with their SQL types. The type of a commit and the statement that
// writes a group of them follow from these lists.
import type { Prisma } from '../../generated/prisma/client.js';
import type { News } from '../model/news.js';

type Columns<Row> = { [Field in keyof Row]?: string };

export const MATCH = {
  version: 'int',
  status: 'text',
  round: 'int',
  phase: 'text',
  awaiting: 'uuid[]',
  standing: 'text',
  finishedAt: 'timestamptz',
  dueAt: 'timestamptz',
} satisfies Columns<Prisma.MatchCreateManyInput>;

export const UPDATE = {
  version: 'int',
  playerId: 'uuid',
  action: 'text',
  events: 'text',
  periods: 'text[]',
  snapshot: 'text',
  patch: 'text',
  idempotencyKey: 'text',
  fingerprint: 'text',
  createdAt: 'timestamptz',
} satisfies Columns<Prisma.MatchUpdateCreateManyInput>;

export const OUTCOME = {
  seat: 'int',
  playerId: 'uuid',
  mission: 'text',
  side: 'text',
  faction: 'text',
  outcome: 'text',
  counted: 'boolean',
} satisfies Columns<Prisma.MatchOutcomeCreateManyInput>;

export const SIDE_OUTCOME = {
  side: 'text',
  mission: 'text',
  playedBy: 'text',
  outcome: 'text',
} satisfies Columns<Prisma.SideOutcomeCreateManyInput>;

export type OutcomeRow = Required<Pick<Prisma.MatchOutcomeCreateManyInput, keyof typeof OUTCOME>>;
export type SideOutcomeRow = Required<Pick<Prisma.SideOutcomeCreateManyInput, keyof typeof SIDE_OUTCOME>>;

/** All that one change writes. JSON is text already, so that the database keeps it as it is. */
export type Commit = Required<Pick<Prisma.MatchCreateManyInput, keyof typeof MATCH>> &
  Required<Pick<Prisma.MatchUpdateCreateManyInput, keyof typeof UPDATE>> & {
    matchId: string;
    /** Null when it has not changed. */
    lobby: string | null;
    /** Standing orders, which must still be `ordersBefore`. Both are null when the change has nothing to do with them. */
    orders: string | null;
    ordersBefore: string | null;
    tags: string[];
    lostTags: string[];
    /** Whether this change makes a private match public. */
    published: boolean;
    news: News[];
    outcomes: OutcomeRow[];
    sideOutcomes: SideOutcomeRow[];
    notice: string;
  };

// What a document's words are read against. The referee reads a game, and the bot a view of one.
import type { Size } from '../../catalog/index.js';
import type { DieResult, Marks, ShipStatus, SideId } from '../../core/index.js';
import type { Outline, Pose } from '../../geometry/index.js';
import type { Options } from '../mission.js';
import type { Amount, Condition, Sides, Status, Things } from './format/index.js';
import type { Script } from './script.js';

/** A ship or a piece. */
export interface Thing {
  id: string;
  name: string;
  sort: 'ship' | 'token-ship' | 'piece';
  /** A ship's type, or a piece's kind. */
  kind: string;
  status: ShipStatus;
  side?: SideId | undefined;
  marks?: Marks | undefined;
  pilot?: string | undefined;
  size?: Size;
  squad?: number | undefined;
  touching?: readonly string[];
  isObstacle?: boolean;
  /** Off the table, where it last was, if that is known. */
  pose: Pose | null;
  outline(): Outline;
  /** One of the numbers that the rules give it. */
  stat(name: string): number;
}

export interface Table {
  round: number;
  options: Options;
  tallies: Readonly<Record<string, number>>;
  /** Those in the match, in initiative order. */
  sides: readonly SideId[];
  things(): readonly Thing[];
  lastDamagerOf(id: string): string | undefined;
  pointsDestroyedBy(side: SideId): number;
  /** Counts work, and says whether there may be more. */
  spend(units: number): boolean;
}

/** What words such as `this-ship` stand for. It is stored with an effect that is waiting. */
export type Scope = {
  ship?: string;
  other?: string;
  piece?: string;
  chosen?: string[];
  side?: SideId;
  amount?: number;
  critical?: boolean;
  fled?: boolean;
  dice?: DieResult[];
  rolled?: number | DieResult;
};

/** A document's words as they stand at one moment. The table must not change while it is in use. */
export interface Reading {
  readonly script: Script;
  readonly table: Table;
  readonly scope: Scope;
  with(scope: Scope): Reading;
  /** `status` holds wherever the words name none. */
  pick(things: Things, status?: Status[]): Thing[];
  /** Whether the words pick this one, wherever it is unless they or `status` say where. */
  fits(thing: Thing, things: Things, status?: Status[]): boolean;
  find(id: string | undefined): Thing | undefined;
  sides(sides: Sides): SideId[];
  number(amount: Amount): number;
  /** What a look-up goes by: a number, an option's value or a die's face. */
  key(amount: Amount): string | number;
  holds(condition: Condition | undefined): boolean;
}

/** The scope of a rule that is about this ship or piece. */
export const about = ({ id, sort, side }: Thing): Scope => ({
  ...(sort === 'piece' ? { piece: id } : { ship: id }),
  ...(side && { side }),
});

export const numberInId = (id: string): number => Number(/\d+$/.exec(id)?.[0] ?? 1);

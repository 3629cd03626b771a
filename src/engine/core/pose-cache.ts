import type { DialEntry, Difficulty } from '../catalog/index.js';
import type { BoundingBox, Maneuver, ManeuverId, Outline, Point, Pose } from '../geometry/index.js';
import type { Option } from './decisions.js';

interface Posed {
  id: string;
  pose: Pose;
}

/** One value for each ship or piece, good until it moves. Poses are replaced and never changed, so that is easy to see. */
export class PoseCache<V> {
  private readonly byId = new Map<string, { pose: Pose; value: V }>();

  get({ id, pose }: Posed): V | undefined {
    const known = this.byId.get(id);
    return known?.pose === pose ? known.value : undefined;
  }

  set({ id, pose }: Posed, value: V): V {
    this.byId.set(id, { pose, value });
    return value;
  }

  clear(): void {
    if (this.byId.size > 0) this.byId.clear();
  }
}

/** What a ship or piece covers. */
export interface Ground {
  id: string;
  outline: Outline;
  bounds: BoundingBox;
}

/** An entry of a dial, with all about it that no card can change. */
export interface Plot {
  maneuver: Maneuver;
  printed: Difficulty;
  energy: number | undefined;
  pose: Pose;
  staysOnTable: boolean;
}

export interface DialListing {
  /** What it was made from. */
  plots: Plot[];
  terms: string;
  options: (Option & { maneuver: ManeuverId })[];
  /** The slowest straight that keeps the ship on the table, or else any maneuver that does. */
  safest: string | undefined;
}

/** The geometry that is costly to work out for every command. A game shares it with its copies. */
export class Measurements {
  readonly grounds = new PoseCache<Ground>();
  readonly drawings = new PoseCache<Point[]>();
  readonly plots = new PoseCache<{ dial: readonly DialEntry[]; plots: Plot[] }>();
  readonly dials = new PoseCache<DialListing>();

  /** They are a fifth of a match's memory, and of no use once its ships have moved. */
  forgetDials(): void {
    this.plots.clear();
    this.dials.clear();
  }
}

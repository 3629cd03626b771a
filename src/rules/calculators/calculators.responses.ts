import type { Arc, Point, Pose } from '../../engine/index.js';

export type { AttackOdds } from '../../engine/index.js';

export interface ManeuverResult {
  /** Where the ship ends on an empty table. A Tallon roll ends centred on its template. */
  pose: Pose;
  /** The base at that pose. */
  outline: Point[];
  /** The template's outline. Empty for a stationary maneuver and for a huge ship. */
  template: Point[];
}

export interface RangeReading {
  /**
   * In millimetres; 0 when the bases touch or overlap.
   * @format double
   */
  distance: number;
  /** The range band, from 1, with no upper limit. */
  range: number;
}

export interface MeasureResult extends RangeReading {
  /** The arcs of `from` that hold some part of `to`. Empty from a huge base, whose arcs depend on the ship. */
  arcs: Arc[];
  /** For each of those arcs, the range measured inside it, which an attack bound to that arc uses. */
  inArc: Partial<Record<Arc, RangeReading>>;
}

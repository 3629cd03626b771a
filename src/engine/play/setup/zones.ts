import {
  type Area,
  boundsOf,
  type Edge,
  type Millimetres,
  type Outline,
  type Point,
  TOLERANCE,
} from '../../geometry/index.js';

/** A rectangle that must hold the whole of a piece. */
export interface Region {
  left: Millimetres;
  right: Millimetres;
  bottom: Millimetres;
  top: Millimetres;
  /** For a band along an edge: that edge. */
  edge?: Edge;
}

/** A piece may be in any one of the regions. */
export type Zone = readonly Region[];

/** The heading of a ship with its back to each edge. */
export const AWAY_FROM: Record<Edge, number> = { bottom: 0, left: 90, top: 180, right: 270 };

/** A base counts as against an edge when only its guides keep it off. */
const GUIDE_ROOM: Millimetres = 3;

export const inset = ({ width, height }: Area, margin: Millimetres, vertical = margin): Region => ({
  left: margin,
  right: width - margin,
  bottom: vertical,
  top: height - vertical,
});

export function band(area: Area, edge: Edge, depth: Millimetres): Region {
  const far = {
    left: { right: depth },
    right: { left: area.width - depth },
    bottom: { top: depth },
    top: { bottom: area.height - depth },
  };
  return { ...inset(area, 0), ...far[edge], edge };
}

/** Larger by a margin on every side, as far as the play area allows. */
export const grown = (zone: Zone, margin: Millimetres, { width, height }: Area): Zone =>
  zone.map((region) => ({
    ...region,
    left: Math.max(0, region.left - margin),
    right: Math.min(width, region.right + margin),
    bottom: Math.max(0, region.bottom - margin),
    top: Math.min(height, region.top + margin),
  }));

export const outlineOfRegion = ({ left, right, bottom, top }: Region): Point[] => [
  { x: left, y: top },
  { x: right, y: top },
  { x: right, y: bottom },
  { x: left, y: bottom },
];

export const OPPOSITE: Record<Edge, Edge> = { left: 'right', right: 'left', bottom: 'top', top: 'bottom' };

/** With `mayOverhang`, a base may stick out of an edge band if it spans the band's whole depth. */
export function holds(region: Region, outline: Outline, mayOverhang = false): boolean {
  const { left, right, bottom, top } = boundsOf(outline);
  const clearance: Record<Edge, Millimetres> = {
    left: left - region.left,
    right: region.right - right,
    bottom: bottom - region.bottom,
    top: region.top - top,
  };
  if (mayOverhang && region.edge && clearance[region.edge] <= GUIDE_ROOM) clearance[OPPOSITE[region.edge]] = 0;
  return Math.min(clearance.left, clearance.right, clearance.bottom, clearance.top) >= -TOLERANCE;
}

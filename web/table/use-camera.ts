import type { RefObject, SVGAttributes } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Schemas } from 'xwing-referee/client';
import type { Point } from '../common/catalog.js';
import { centreOf, clamp, distance } from './frames.js';

export interface Camera {
  /** From the table to the pixels of the SVG. */
  matrix: DOMMatrix;
  /** Pixels to a millimetre. */
  scale: number;
  /** Of the SVG, in pixels. */
  size: { width: number; height: number };
  /** Degrees that the table is turned by. */
  turn: number;
  /** Dragging pans; the wheel and pinching zoom. */
  handlers: SVGAttributes<SVGSVGElement>;
  /** Whether the last press moved the table, and so was no click. */
  wasDragged: () => boolean;
  toTable: (event: MouseEvent) => Point;
  zoom: (factor: number) => void;
  fit: () => void;
  /** Brings a point into sight, if it is not. */
  reveal: (point: Point) => void;
}

const MARGIN = 10;
/** A table that would be smaller than this starts out larger than its frame. */
const [TOO_SMALL, READABLE, LARGEST] = [0.3, 0.45, 5];

export function useCamera(svg: RefObject<SVGSVGElement | null>, area: Schemas['Area'], turn: number): Camera {
  const [size, setSize] = useState({ width: 1000, height: 1000 });
  const [wish, setWish] = useState<{ scale?: number; centre?: Point }>({});
  const presses = useRef({ at: new Map<number, Point>(), travel: 0 }).current;
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => entry && setSize(entry.contentRect));
    if (svg.current) observer.observe(svg.current);
    return () => observer.disconnect();
  }, []);

  // The part of the table's x and y that the frame spans, in pixels.
  const [spanX, spanY] = (turn % 180 === 0 ? [size.width, size.height] : [size.height, size.width]).map((span) =>
    Math.max(span - 2 * MARGIN, 1),
  ) as [number, number];
  const whole = Math.min(spanX / area.width, spanY / area.height);
  const filling = Math.max(spanX / area.width, spanY / area.height);
  const enlarged = area.width === area.height ? Math.min(filling, READABLE) : READABLE;
  const scale = clamp(wish.scale ?? (whole < TOO_SMALL ? enlarged : whole), whole, LARGEST);
  const within = (wanted: number, length: number, span: number): number => {
    const half = Math.min(length, span / scale) / 2;
    return clamp(wanted, half, length - half);
  };
  const { x, y } = wish.centre ?? { x: area.width / 2, y: area.height / 2 };
  const centre = { x: within(x, area.width, spanX), y: within(y, area.height, spanY) };
  const matrix = new DOMMatrix()
    .translate(size.width / 2, size.height / 2)
    .rotate(turn)
    .scale(scale, -scale)
    .translate(-centre.x, -centre.y);

  const toTable = ({ x: left, y: top }: Point): Point => {
    const frame = svg.current?.getBoundingClientRect() ?? { x: 0, y: 0 };
    return matrix.inverse().transformPoint({ x: left - frame.x, y: top - frame.y });
  };
  /** Zooms so that the table's point `from` comes to where `to` is now. */
  const move = (from: Point, to: Point, factor: number): void => {
    const next = clamp(scale * factor, whole, LARGEST);
    const shifted = (axis: 'x' | 'y'): number => from[axis] + ((centre[axis] - to[axis]) * scale) / next;
    setWish({ ...wish, scale: next, centre: { x: shifted('x'), y: shifted('y') } });
  };

  const handlers: Camera['handlers'] = {
    onWheel: (event) => {
      event.preventDefault();
      move(toTable(event), toTable(event), Math.exp(-event.deltaY / 600));
    },
    onPointerDown: ({ pointerId, isPrimary, x: left, y: top }) => {
      if (isPrimary) Object.assign(presses, { at: new Map(), travel: 0 });
      presses.at.set(pointerId, { x: left, y: top });
    },
    onPointerMove: ({ pointerId, buttons, x: left, y: top }) => {
      if (buttons === 0 || !presses.at.has(pointerId)) return;
      const before = [...presses.at.values()];
      const after = [...presses.at.set(pointerId, { x: left, y: top }).values()];
      const spread = ([a, b]: Point[]): number => (a && b ? distance(a, b) || 1 : 1);
      presses.travel += distance(centreOf(before), centreOf(after));
      move(toTable(centreOf(before)), toTable(centreOf(after)), spread(after) / spread(before));
    },
    onPointerUp: ({ pointerId }) => presses.at.delete(pointerId),
  };

  return {
    ...{ matrix, scale, size, handlers, toTable, turn },
    wasDragged: () => presses.travel > 6,
    zoom: (factor) => move(centre, centre, factor),
    fit: () => setWish({ ...wish, scale: 0 }),
    reveal: (point) => {
      const isInSight =
        Math.abs(point.x - centre.x) * scale < 0.3 * spanX && Math.abs(point.y - centre.y) * scale < 0.3 * spanY;
      if (!isInSight) setWish((old) => ({ ...old, centre: point }));
    },
  };
}

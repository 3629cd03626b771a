import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Schemas } from 'xwing-referee/client';
import { type Figure, loadFigure, type Point, type Pose, type Ship } from '../common/catalog.js';
import { useLoad, wantsStillness } from '../common/hooks.js';
import { boundsOf, frameOf, mapped, pointsOf } from './frames.js';

/** For a mission's token ship, which has no figure. */
const POINTER = '0,13 9,-10 0,-5 -9,-10';

const FLIGHT = { duration: 600, easing: 'ease-in-out' };

interface AtProps {
  pose: Pose;
  /** The way that it has just come. */
  path?: Pose[];
  /** It takes the pose's place, but not its heading. */
  upright?: boolean;
  side?: string;
  children: ComponentChildren;
}

/** Its children are drawn about a pose, and fly there along each new path. */
export function At({ pose, path, upright, side, children }: AtProps): JSX.Element {
  const group = useRef<SVGGElement>(null);
  const firstPath = useRef(path).current;
  const styleAt = (at: Pose): { transform: string } => ({
    transform: String(frameOf(upright ? { ...at, heading: 0 } : at)),
  });
  useLayoutEffect(() => {
    if (path && path !== firstPath && !wantsStillness()) group.current?.animate(path.map(styleAt), FLIGHT);
  }, [path]);
  return (
    <g ref={group} class="at" data-side={side} style={styleAt(pose)}>
      {children}
    </g>
  );
}

function useFigure({ ship, pilot }: Ship): Figure | undefined {
  const { data } = useLoad(() => (pilot === null ? undefined : loadFigure(ship)), [ship]);
  return data?.ship === ship ? data : undefined;
}

const arcsOf = ({ mobileArc }: Ship, figure: Figure | undefined): Schemas['ArcView'][] =>
  figure?.arcs.filter(({ quadrant }) => !quadrant || quadrant === mobileArc) ?? [];

/** A ship's base and model about the origin. `shape` is the base of one that is not on the table yet. */
export function Hull({ ship, shape = [] }: { ship: Ship; shape?: Point[] }): JSX.Element {
  const figure = useFigure(ship);
  const { pose, sections = [] } = ship;
  const local = (outline: Point[]): Point[] => (pose ? mapped(frameOf(pose).inverse(), outline) : []);
  const base = pose ? local(ship.outline) : (figure?.outline ?? shape);
  return (
    <g data-level={ship.level}>
      <polygon class="base" points={pointsOf(base)} />
      {arcsOf(ship, figure).map(
        ({ arc, onBase }, index) =>
          arc !== 'turret' && <polygon key={index} class="printed-arc" points={pointsOf(onBase)} />,
      )}
      <polygon class="model" points={figure ? pointsOf(figure.silhouette) : POINTER} />
      {sections.map(({ id, outline, crippled }) => (
        <polygon key={id} class="section" data-crippled={crippled} points={pointsOf(local(outline))} />
      ))}
      {base.length > 0 && <path class="nose" d={`M-7 ${boundsOf(base).y[1] + 2}l7 8 7-8z`} />}
    </g>
  );
}

/** Range bands lie over one another, so the nearest is the brightest. */
export function Arcs({ ship }: { ship: Ship }): JSX.Element {
  return (
    <>
      {arcsOf(ship, useFigure(ship)).flatMap(({ arc, ranges }, index) =>
        ranges.map((band, range) => (
          <polygon key={`${index} ${range}`} class="arc" data-arc={arc} data-base={ship.base} points={pointsOf(band)} />
        )),
      )}
    </>
  );
}

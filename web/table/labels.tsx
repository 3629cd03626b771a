import type { ComponentChildren, JSX } from 'preact';
import type { Schemas } from 'xwing-referee/client';
import type { Point, Pose, Ship } from '../common/catalog.js';
import { hasIcon, Icon } from '../common/parts.js';
import { badgeOf, words } from '../common/words.js';
import { useLegend } from '../match/legend.js';
import { boundsOf, centreOf, clamp, mapped, pointsOf } from './frames.js';
import { At } from './ship.js';
import type { Camera } from './use-camera.js';

/** A piece with no number that is wider than this is scenery, such as the trench. */
const SCENERY = 300;
const BAR = 24;

/** Upright and readable just under an outline, however the table is turned and zoomed. */
function Under(props: {
  at: Pose;
  path?: Pose[];
  outline: Point[];
  camera: Camera;
  side?: string;
  children: ComponentChildren;
}): JSX.Element {
  const { matrix, scale, turn } = props.camera;
  const drop = boundsOf(mapped(matrix, props.outline)).y[1] - matrix.transformPoint(props.at).y;
  return (
    <At pose={props.at} path={props.path} upright side={props.side}>
      <g
        class="label"
        transform={`scale(${1 / scale} ${-1 / scale}) rotate(${-turn}) translate(0 ${drop}) scale(${clamp(scale * 1.15, 0.7, 1.5)})`}
      >
        {props.children}
      </g>
    </At>
  );
}

export function ShipLabel(props: { ship: Ship; pose: Pose; path?: Pose[]; camera: Camera }): JSX.Element {
  const { ship, pose, path, camera } = props;
  const unit = BAR / Math.max(1, ship.maxHull + Math.max(ship.maxShields, ship.shields));
  const tokens = [
    ...Object.entries(ship.tokens).flatMap(([kind, count]) => Array<string>(Math.min(count, 3)).fill(kind)),
    ...useLegend()
      .marksOn(ship)
      .map(([mark]) => mark),
  ];
  return (
    <Under at={pose} path={path} outline={ship.outline} camera={camera} side={ship.side}>
      <rect class="gauge" x={-6} y={2} width={BAR} height={4} />
      <rect class="hull" x={-6} y={2} width={unit * Math.max(0, ship.hull)} height={4} />
      <rect class="shields" x={-6 + unit * ship.maxHull} y={2} width={unit * ship.shields} height={4} />
      <circle class="number" cx={-14} cy={4} r={7.5} />
      <text class="number" x={-14} y={7.6}>
        {badgeOf(ship.id)}
      </text>
      {tokens.map((kind, index) => (
        <g key={index} class="token" data-token={kind} transform={`translate(${index * 12} 13.5)`}>
          <circle r={6} />
          {hasIcon(kind) ? <Icon name={kind} size={9} /> : <text y={3}>{kind.charAt(0).toUpperCase()}</text>}
        </g>
      ))}
    </Under>
  );
}

/** A part of the table that a scenario's rules speak of. */
export function Region({ zone: { id, outlines }, camera }: { zone: Schemas['ZoneView']; camera: Camera }): JSX.Element {
  const centre = { ...centreOf(outlines[0] ?? []), heading: 0 };
  return (
    <g class="region" data-region={id}>
      {outlines.map((outline, index) => (
        <polygon key={index} points={pointsOf(outline)} />
      ))}
      {outlines.length > 0 && (
        <Under at={centre} outline={[centre]} camera={camera}>
          <text class="caption" y={-14}>
            {words(id)}
          </text>
        </Under>
      )}
    </g>
  );
}

export function Piece(props: { piece: Schemas['PieceView']; camera: Camera; marked: boolean }): JSX.Element {
  const { id, kind, side, pose, outline, obstacle, hull, token } = props.piece;
  // Prompts and the log call a piece by its kind and this number.
  const number = /\d+$/.exec(id)?.[0];
  const isScenery = !number && Object.values(boundsOf(outline)).some(([from, to]) => to - from > SCENERY);
  const look = isScenery ? 'scenery' : side ? undefined : obstacle;
  const notes = [
    kind !== obstacle && !isScenery && kind,
    token?.value,
    hull !== undefined && `hull ${hull}`,
    ...useLegend()
      .marksOn(props.piece)
      .map(([mark, count]) => `${count} ${mark}`),
  ];
  return (
    <>
      <polygon class="piece" data-side={side} data-look={look} data-marked={props.marked} points={pointsOf(outline)}>
        <title>{words(id)}</title>
      </polygon>
      {number && (
        <Under at={pose} outline={[pose]} camera={props.camera}>
          <text class="numeral" data-plain={kind === obstacle} y={4}>
            {number}
          </text>
        </Under>
      )}
      {notes.some(Boolean) && (
        <Under at={pose} outline={outline} camera={props.camera}>
          <text class="caption" y={13}>
            {words(notes.filter(Boolean).join(' · '))}
          </text>
        </Under>
      )}
    </>
  );
}

import type { JSX } from 'preact';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import type { Match, Update } from 'xwing-referee/client';
import type { Choice } from '../decision/use-choice.js';
import type { Exchange } from '../match/dice-tray.js';
import { useLegend } from '../match/legend.js';
import type { Mission, Pose } from '../common/catalog.js';
import { IconButton } from '../common/parts.js';
import { centreOf, pointsOf } from './frames.js';
import { Flight, OptionGhost } from './ghosts.js';
import { Piece, Region, ShipLabel } from './labels.js';
import { lastMove, pathsIn } from './moves.js';
import { Placing } from './placing.js';
import { Arcs, At, Hull } from './ship.js';
import { useCamera } from './use-camera.js';

interface Props {
  match: Match;
  mission: Mission;
  /** Up to `match`. */
  updates: Update[];
  /** Degrees that the table is turned by. */
  turn: number;
  onTurn: () => void;
  choice: Choice;
  exchange: Exchange | undefined;
  inspected: string | undefined;
  onInspect: (ship: string | undefined) => void;
}

/** The turn that brings a side's zone nearest to its player, without standing a long table on end. */
export function turnFor({ area, zones }: Mission, side: string | undefined): number {
  const zone = zones.find(({ id }) => id === side)?.outlines[0];
  if (!zone) return 0;
  const [x, y] = [centreOf(zone).x - area.width / 2, centreOf(zone).y - area.height / 2];
  if (area.width === area.height && Math.abs(x) > Math.abs(y) + 1) return x > 0 ? 90 : 270;
  return y > 1 ? 180 : 0;
}

function starsOver({ width, height }: Match['area']): string {
  const star = (): string => `M${Math.round(Math.random() * width)} ${Math.round(Math.random() * height)}h.1`;
  return Array.from({ length: (width * height) / 5000 }, star).join('');
}

export function Table(props: Props): JSX.Element {
  const { match, mission, updates, choice, exchange, inspected, onInspect } = props;
  const { area, ships, pieces } = match;
  const { decision, shown, selected } = choice;
  const svg = useRef<SVGSVGElement>(null);
  const camera = useCamera(svg, area, props.turn);
  const paths = useMemo(() => pathsIn(updates.at(-1)), [updates.at(-1)]);
  const move = lastMove(updates);
  const stars = useMemo(() => starsOver(area), []);
  const poseOf = (id: string | null | undefined): Pose | undefined =>
    [...ships, ...pieces].find((thing) => thing.id === id)?.pose ?? undefined;
  const line = (kind: string, from: string | undefined, to: string | undefined): JSX.Element | undefined => {
    const [a, b] = [poseOf(from), poseOf(to)];
    return a && b && <line key={`${from ?? ''} ${to ?? ''}`} class={kind} x1={a.x} y1={a.y} x2={b.x} y2={b.y} />;
  };

  const actor = match.attack?.attacker ?? decision?.ship ?? match.active;
  const placing = selected?.input?.type === 'pose' || selected?.input?.type === 'poses' ? selected.input : undefined;
  // On a small screen the camera follows what is to be placed, or else the ship that acts and where it is going or firing.
  const [from, to] = placing
    ? [placing.default].flat()
    : [poseOf(actor), selected?.pose ?? poseOf(match.attack?.defender)];
  const subject = from && centreOf([from, to ?? from]);
  useEffect(() => subject && camera.reveal(subject), [subject?.x, subject?.y, camera.size]);

  // A round's last shot stays in sight until the player turns to their dials.
  const shot = match.phase === 'combat' || !shown ? exchange : undefined;
  const marked = [
    ...(shot?.obstructedBy ?? []),
    actor,
    decision?.ship,
    inspected,
    shown?.id,
    shown?.ship,
    shown?.target,
    ...(shown?.affects ?? []),
  ];
  const armed = ships.find(({ id }) => id === (inspected ?? (shown?.pose ? undefined : actor)));
  const sides = new Set(match.seats.map(({ side }) => side));
  const legend = useLegend();
  const regions = mission.zones.filter(
    ({ id }) => legend.isInPlay(id) && !mission.sides.some((side) => side.id === id),
  );

  return (
    <div class="table">
      <svg ref={svg} {...camera.handlers} role="img" aria-label="The table. The list of ships says what is on it.">
        <pattern id="grid" width="100" height="100" patternUnits="userSpaceOnUse">
          <path class="grid" d="M0 100V0H100" />
        </pattern>
        <g transform={String(camera.matrix)}>
          <rect class="space" {...area} />
          <path class="stars" d={stars} />
          <rect fill="url(#grid)" {...area} onClick={() => camera.wasDragged() || onInspect(undefined)} />
          {mission.zones
            .filter(({ id }) => sides.has(id))
            .flatMap(({ id, outlines }) =>
              outlines.map((outline, index) => (
                <polygon key={`${id} ${index}`} class="zone" data-side={id} points={pointsOf(outline)} />
              )),
            )}
          {regions.map((zone) => (
            <Region key={zone.id} {...{ zone, camera }} />
          ))}
          {pieces.map((piece) => (
            <Piece key={piece.id} {...{ piece, camera }} marked={marked.includes(piece.id)} />
          ))}
          {move?.template && (
            <polygon class="template trail" data-difficulty={move.difficulty} points={pointsOf(move.template)} />
          )}
          {armed?.pose && (
            <At key={armed.id} pose={armed.pose} path={paths.get(armed.id)} side={armed.side}>
              <Arcs ship={armed} />
            </At>
          )}
          {ships.map(({ id, side, locks }) => (
            <g key={id} data-side={side}>
              {locks.map((target) => line('lock', id, target))}
            </g>
          ))}
          {match.phase === 'planning' &&
            ships.map((ship) => {
              const maneuver = choice.heldDial(ship.id) ?? ship.dial.maneuver;
              return maneuver && <Flight key={ship.id} {...{ ship, maneuver }} planned />;
            })}
          {line('aim', shown?.ship ?? decision?.ship, shown?.target)}
          {ships.map(
            (ship) =>
              ship.pose && (
                <At key={ship.id} pose={ship.pose} path={paths.get(ship.id)} side={ship.side}>
                  <g
                    class="ship"
                    data-ship={ship.id}
                    data-marked={marked.includes(ship.id)}
                    onClick={() => camera.wasDragged() || onInspect(ship.id)}
                  >
                    <title>{ship.name}</title>
                    <Hull ship={ship} />
                  </g>
                </At>
              ),
          )}
          {shot?.line && (
            <polyline
              key={pointsOf(shot.line)}
              class="shot"
              data-obstructed={shot.obstructed}
              points={pointsOf(shot.line)}
            />
          )}
          {ships.map(
            (ship) =>
              ship.pose && <ShipLabel key={ship.id} {...{ ship, camera }} pose={ship.pose} path={paths.get(ship.id)} />,
          )}
          {shown?.pose && shown.input?.type !== 'pose' && (
            <OptionGhost {...{ match, choice }} option={shown} pose={shown.pose} />
          )}
          {placing && <Placing {...{ match, choice, camera }} spec={placing} />}
        </g>
      </svg>
      <div class="camera">
        <IconButton icon="plus" label="Zoom in" onClick={() => camera.zoom(1.4)} />
        <IconButton icon="minus" label="Zoom out" onClick={() => camera.zoom(1 / 1.4)} />
        <IconButton icon="fit" label="Show the whole table" onClick={camera.fit} />
        <IconButton icon="turn" label="Turn the table" onClick={props.onTurn} />
      </div>
    </div>
  );
}

import { shipType } from '../catalog/index.js';
import type { Decision, Option } from '../core/index.js';
import type { GameHandle } from '../game-handle.js';
import { type Area, distanceBetween, edgesCrossed, endPose, type Point, type Pose } from '../geometry/index.js';
import type { GameView, ShipView } from '../view/index.js';

/** Where a ship is to go. A point outside the area takes it off the table, and none has it circle the middle. */
export type Goal = Point | undefined;

/** How every seat plays so that one side wins. Whatever it does not mention is passed, or left at its default. */
export interface Plan {
  goal?: (ship: ShipView, view: GameView) => Goal;
  /** Options to take whenever they come up, by the start of their id, with the input to send. */
  take?: Record<string, ((option: Option, view: GameView) => unknown) | null>;
}

const MIDDLE: Point = { x: 457, y: 457 };

/** The least distance to the goal that a few more easy maneuvers can bring. Each costs a little, so sooner is better. */
function prospect(ship: ShipView, area: Area, pose: Pose, goal: Point, moves: number): number {
  const distance = distanceBetween(pose, goal);
  const leaving = goal.x < 0 || goal.y < 0 || goal.x > area.width || goal.y > area.height;
  if (edgesCrossed({ base: ship.base, pose }, area).length > 0) return leaving && distance < 250 ? 0 : Infinity;
  if (moves === 0) return distance;
  const dial = shipType.find(ship.ship)?.dial.filter(({ difficulty }) => difficulty !== 'red') ?? [];
  const next = Math.min(
    ...dial.map(({ maneuver }) => prospect(ship, area, endPose(ship.base, pose, maneuver), goal, moves - 1)),
  );
  return dial.length === 0 ? distance : next === Infinity ? next : Math.min(distance, next + 8);
}

function steer({ options }: Decision, ship: ShipView, view: GameView, goal: Point): Option | undefined {
  const costOf = ({ pose, difficulty, id }: Option): number => {
    if (!pose || difficulty === 'red') return Infinity;
    const crowded = view.ships.some(
      (other) => other.id !== ship.id && other.pose && distanceBetween(other.pose, pose) < 60,
    );
    const staysStressed = ship.tokens.stress !== undefined && difficulty !== 'green';
    return prospect(ship, view.area, pose, goal, 2) + 40 * Number(crowded) + 40 * Number(staysStressed) + Number(id[0]);
  };
  return options.map((option) => ({ option, cost: costOf(option) })).sort((a, b) => a.cost - b.cost)[0]?.option;
}

/** Plays a match to its end with nothing but commands, each chosen from what a client can see. */
export function collude(game: GameHandle, { goal, take = {} }: Plan): void {
  const seats = game.state.seats.map((_, seat) => seat);
  for (let [decision] = game.decisions(seats); decision; [decision] = game.decisions(seats)) {
    const { options } = decision;
    const view = game.view(seats);
    const ship = view.ships.find(({ id }) => id === decision.ship);
    const [prefix, inputFor] =
      Object.entries(take).find(([start]) => options.some(({ id }) => id.startsWith(start))) ?? [];
    const wanted = options.find(({ id }) => prefix !== undefined && id.startsWith(prefix));
    const flying = ship && options[0]?.difficulty !== undefined && decision.kind !== 'action';
    const option =
      wanted ??
      (flying ? steer(decision, ship, view, goal?.(ship, view) ?? MIDDLE) : options.find(({ id }) => id === 'pass'));
    game.apply(
      { decision: decision.id, option: option?.id ?? decision.default, input: wanted && inputFor?.(wanted, view) },
      seats,
    );
  }
}

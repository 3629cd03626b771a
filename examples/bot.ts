// A bot in a few lines. Try it: npx xwing-referee simulate dogfight --bot red=examples/bot.ts --level blue=easy
import type { Command, Decision, Option, View } from 'xwing-referee/engine';

/** Keeps off the edges and the obstacles, and otherwise points at the nearest enemy. */
function worthOfManeuver(view: View, side: string | undefined, { pose, difficulty, warning }: Option): number {
  if (!pose || warning) return -Infinity;
  const heading = (pose.heading * Math.PI) / 180;
  const ahead = { x: pose.x + 140 * Math.sin(heading), y: pose.y + 140 * Math.cos(heading) };
  const room = Math.min(ahead.x, ahead.y, view.area.width - ahead.x, view.area.height - ahead.y);
  const isOnRock = view.pieces.some((piece) => Math.hypot(piece.pose.x - pose.x, piece.pose.y - pose.y) < 60);
  const enemies = view.ships.flatMap((ship) => (ship.side !== side && ship.pose ? [ship.pose] : []));
  const distance = Math.min(1000, ...enemies.map(({ x, y }) => Math.hypot(x - ahead.x, y - ahead.y)));
  return -distance + 10 * Math.min(0, room - 40) - (isOnRock ? 200 : 0) - (difficulty === 'red' ? 100 : 0);
}

/** Every listed option is legal, so a bot only has to rank them. */
export default function bot(view: View, decision: Decision): Command {
  const worthOf = (option: Option): number => {
    if (decision.kind === 'dial') return worthOfManeuver(view, view.seats[decision.seat]?.side, option);
    if (decision.kind === 'attack') return option.odds?.expectedDamage ?? 0;
    if (option.purpose === 'focus' || option.purpose === 'change-results') return 2;
    return Number(option.id === decision.default);
  };
  const best = decision.options.reduce((top, option) => (worthOf(option) > worthOf(top) ? option : top));
  return { decision: decision.id, option: best.id };
}

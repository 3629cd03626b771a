// The players of the benchmark. Each is made anew for a game, from a salt of its own.
import { pathToFileURL } from 'node:url';
import { planFor } from '../../src/engine/bot/hard/index.js';
import type { Dials } from '../../src/engine/bot/hard/plan.js';
import { riskOfLeaving, spotAt } from '../../src/engine/bot/moves.js';
import { unitOf } from '../../src/engine/bot/unit.js';
import {
  botCommand,
  type BotLevel,
  type Command,
  type Decision,
  type Player,
  randomFrom,
  type Sight,
} from '../../src/engine/index.js';
import { inset } from '../../src/engine/play/index.js';
import { pick, randomCommand } from '../../src/engine/testing/random-play.js';
import { release1 } from '../support/release-1.js';

export type Entrant = (salt: string) => Player;

export const bot =
  (level: BotLevel): Entrant =>
  (salt) =>
  (sight, decision) =>
    botCommand(sight, decision, salt, level);

/** Release 1's own code, given today's views, which only add to those that it knew. */
export async function firstBot(): Promise<Entrant> {
  const engine = (await import(pathToFileURL(`${release1()}/dist/engine/index.js`).href)) as {
    botCommand: (sight: Sight, decision: Decision, salt: string) => Command;
  };
  return (salt) => (sight, decision) => engine.botCommand(sight, decision, salt);
}

/**
 * Knows the program but not its salt. It runs the hard bot for the other seat, takes the likeliest dials as seen for the
 * rest of the round, and answers them as the hard bot would. `onGuess` is told of each guess.
 */
export const counterBot =
  (onGuess: (dials: Dials) => void): Entrant =>
  (salt) => {
    let [round, assumed]: [number, Dials] = [0, new Map()];
    return (sight, decision) => {
      const { view } = sight;
      if (decision.kind === 'dial' && round !== view.round) {
        ({ round } = view);
        assumed = planFor(sight, { ...decision, seat: 1 - decision.seat }, `${salt} guess`, () => false).likeliest;
        onGuess(assumed);
      }
      const isBeforeCombat = round === view.round && (view.phase === 'planning' || view.phase === 'activation');
      const ships = view.ships.map((ship) => {
        const maneuver = isBeforeCombat && !ship.dial.maneuver ? assumed.get(ship.id) : undefined;
        return maneuver ? { ...ship, dial: { set: true, revealed: false, maneuver } } : ship;
      });
      return botCommand({ ...sight, view: { ...view, ships } }, decision, salt, 'hard');
    };
  };

/**
 * Sets each dial at random among the maneuvers that end on the table, and chooses all else at random. If `careful`, its
 * dials also leave a way to stay on the table, and its other choices are the standard bot's.
 */
export const randomPlayer =
  (careful: boolean): Entrant =>
  (salt) => {
    const random = randomFrom(salt);
    return (sight, decision) => {
      const ship = sight.view.ships.find(({ id }) => id === decision.ship);
      if (decision.kind !== 'dial' || !ship?.pose)
        return careful ? botCommand(sight, decision, salt) : randomCommand(random, decision);
      const { box, moves } = unitOf(sight.rulebook, ship, ship.pose, 1);
      const table = inset(sight.view.area, 0);
      const safe = decision.options.filter(
        ({ pose, warning }) =>
          pose && !warning && !(careful && riskOfLeaving({ box, moves, table, bounds: table }, spotAt(pose), 1) > 0),
      );
      return { decision: decision.id, option: safe.length > 0 ? pick(random, safe).id : decision.default };
    };
  };

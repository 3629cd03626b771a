// How many players each side has. Where that can vary it is an option of the match, since forces may depend on it.
import type { SideId } from '../../core/index.js';
import type { Options, OptionSpec } from '../mission.js';
import type { Scenario, Side } from './format/index.js';
import { own } from './script.js';

/** Of a side that is in the match. */
export const seatRangeOf = ({ seats = 1 }: Side): { least: number; most: number } =>
  typeof seats === 'number' ? { least: seats, most: seats } : { least: seats.atLeast ?? 1, most: seats.atMost };

const seatsUnder = ({ sides }: Scenario, count: (side: Side) => number): Record<SideId, number> =>
  Object.fromEntries(Object.entries(sides).map(([id, side]) => [id, count(side)]));

export const fewestSeats = (scenario: Scenario): Record<SideId, number> =>
  seatsUnder(scenario, (side) => (side.optional ? 0 : seatRangeOf(side).least));

export const mostSeats = (scenario: Scenario): Record<SideId, number> =>
  seatsUnder(scenario, (side) => seatRangeOf(side).most);

export function seatsOption(scenario: Scenario): Record<string, OptionSpec> {
  const [fewest, most] = [fewestSeats(scenario), mostSeats(scenario)];
  if (Object.keys(fewest).every((side) => fewest[side] === most[side])) return {};
  const description = "How many seats each side has. A match's own seats settle it, so state it only to judge a force.";
  return { seats: { type: 'numbers', default: fewest, min: 0, max: 6, description } };
}

export function seatsOf({ sides }: Scenario, options: Options, side: SideId): number {
  const stated = own(options.seats as Record<SideId, number> | undefined, side);
  return stated ?? seatRangeOf(own(sides, side) ?? {}).least;
}

export const playersIn = (scenario: Scenario, options: Options): number =>
  Object.entries(scenario.sides).reduce((sum, [id, { bot }]) => sum + (bot ? 0 : seatsOf(scenario, options, id)), 0);

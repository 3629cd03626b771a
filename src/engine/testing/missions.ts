import type { SideId } from '../core/index.js';
import type { Pose } from '../geometry/index.js';
import {
  type GivenForce,
  type Options,
  type PiecePosition,
  readOptions,
  type Sandbox,
  type ShipPosition,
  validateForce,
} from '../missions/index.js';
import { type Referee, referee } from '../referee.js';
import { squadFor } from './line-up.js';
import type { TestMatch } from './match.js';
import { startTestMatch } from './table.js';

type At = [x: number, y: number, heading?: number];

/** The lines of one built squad, in which `*bounty` puts that mark on the pilot; or a force as a client sends it. */
export type ForceSpec = string[] | GivenForce;

export interface MissionSpec extends Omit<Sandbox, 'ships' | 'dice'> {
  forces?: Record<SideId, ForceSpec>;
  options?: Options;
  /** The side of each seat; one for each side unless stated. */
  seats?: SideId[];
  /** Those that are not listed stand where a default set-up puts them. */
  ships?: Record<string, At | (Omit<ShipPosition, 'id' | 'pose'> & { at?: At })>;
  dice?: string;
}

export const pose = (x: number, y: number, heading = 0): Pose => ({ x, y, heading });

export const piece = (kind: string, x: number, y: number, rest: Partial<PiecePosition> = {}): PiecePosition => ({
  kind,
  pose: pose(x, y),
  ...rest,
});

export function forceOf(spec: ForceSpec): GivenForce {
  if (!Array.isArray(spec)) return spec;
  const marks = spec.flatMap((line, index) =>
    [...line.matchAll(/\*(\S+)/g)].map(([, mark = '']) => [mark, index] as const),
  );
  const xws = squadFor(spec.map((line) => line.replace(/ \*\S+/g, '')));
  return { variant: 'built', squads: [{ xws, ...(marks.length > 0 && { marks: Object.fromEntries(marks) }) }] };
}

/** A mission from set-up, or from a position if the spec states any of one. */
export function playMission(
  mission: string,
  { forces = {}, options, ships, dice, seats: stated, ...sandbox }: MissionSpec = {},
  judge?: Referee,
): TestMatch {
  const positions = Object.entries(ships ?? {}).map(([id, spec]): ShipPosition => {
    const { at, ...state } = Array.isArray(spec) ? { at: spec } : spec;
    return { id, ...(at && { pose: pose(...at) }), ...state };
  });
  const given = Object.fromEntries(Object.entries(forces).map(([side, spec]) => [side, forceOf(spec)]));
  const seats = stated ?? (judge ?? referee).mission(mission).sides.map(({ id }) => id);
  return startTestMatch(
    { mission, seats, options, forces: given, sandbox: { ...sandbox, ...(ships && { ships: positions }) } },
    dice,
    judge,
  );
}

/** What the mission has against a force, in words; empty if nothing. */
export function objections(id: string, side: SideId, spec: ForceSpec, options: Options = {}): string {
  const [mission, force] = [referee.mission(id), forceOf(spec)];
  const { violations } = validateForce({ mission, side, options: readOptions(mission, options, [force]) }, force);
  return violations.map(({ message }) => message).join('; ');
}

/** Plays on to a placement and says why this input is refused. The match is left as it was. */
export function refusalOf(match: TestMatch, option: string, input: unknown): string {
  match.option(option);
  const before = JSON.stringify(match.state);
  try {
    match.choose(option, input);
  } catch (error) {
    if (JSON.stringify(match.state) !== before) throw new Error('A refusal changed the match', { cause: error });
    return (error as Error).message;
  }
  throw new Error(`${option} was accepted`);
}

/** The objective that ended the match, as in `rebel: shuttle-escapes`; or `draw`, or `playing`. */
export function outcomeOf({ state: { result } }: TestMatch): string {
  if (!result) return 'playing';
  return result.winners.length > 0 ? `${result.winners.join()}: ${result.objective ?? result.reason}` : 'draw';
}

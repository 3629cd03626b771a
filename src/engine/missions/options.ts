import { type Json, Refusal, type SideId } from '../core/index.js';
import type { GivenForce } from './forces.js';
import type { Mission, Options, OptionSpec } from './mission.js';

export const MAX_ROUNDS = {
  type: 'integer',
  default: 50,
  min: 1,
  max: 200,
  description: 'The match ends after this round at the latest.',
} satisfies OptionSpec;

export const optionsOf = (mission: Mission): Record<string, OptionSpec> => ({
  maxRounds: MAX_ROUNDS,
  ...mission.options,
});

function demandOf(spec: OptionSpec, value: unknown): string | null {
  switch (spec.type) {
    case 'integer':
      return typeof value === 'number' && Number.isInteger(value) && spec.min <= value && value <= spec.max
        ? null
        : `a whole number from ${spec.min} to ${spec.max}`;
    case 'boolean':
      return typeof value === 'boolean' ? null : 'true or false';
    case 'numbers': {
      const fits = ([name, number]: [string, unknown]): boolean =>
        Object.hasOwn(spec.default, name) && demandOf({ ...spec, type: 'integer', default: 0 }, number) === null;
      const names = Object.keys(spec.default).join(', ');
      return typeof value === 'object' && !Array.isArray(value) && Object.entries(value ?? {}).every(fits)
        ? null
        : `an object with any of ${names}, each a whole number from ${spec.min} to ${spec.max}`;
    }
    case 'choice':
      return spec.values.some((allowed) => allowed === value) ? null : `one of ${spec.values.join(', ')}`;
  }
}

/** Where all sides play one variant and it is not stated, the first force that was brought settles it. */
function impliedVariant(mission: Mission, forces: readonly GivenForce[]): Options {
  const force = forces.find(({ variant, squads }) => variant !== undefined || squads?.length);
  if (!force || !('variant' in mission.options)) return {};
  const presetTakesSquads = mission.sides.some((side) =>
    side.variants({ variant: 'preset' }).some(({ built }) => built),
  );
  const isMarked = force.squads?.some(({ marks }) => marks && Object.keys(marks).length > 0);
  return { variant: force.variant ?? (presetTakesSquads && !isMarked ? 'preset' : 'built') };
}

const seatsBySide = ({ sides }: Mission, seats: readonly SideId[]): Record<SideId, number> =>
  Object.fromEntries(sides.map(({ id }) => [id, seats.filter((side) => side === id).length]));

/**
 * Every option of the mission: as given, as the forces brought so far imply, or at its default. `seats` are the
 * side of each seat, and settle the option of that name.
 */
export function readOptions(
  mission: Mission,
  given: Record<string, unknown> = {},
  forces: readonly GivenForce[] = [],
  seats?: readonly SideId[],
): Options {
  const implied = impliedVariant(mission, forces);
  const specs = optionsOf(mission);
  const unknown = Object.keys(given).find((name) => !Object.hasOwn(specs, name));
  if (unknown !== undefined) {
    throw new Refusal(
      'illegal-option',
      `${mission.name} has no option "${unknown}"; it has ${Object.keys(specs).join(', ')}`,
    );
  }
  const entries = Object.entries(specs).map(([name, spec]): [string, Json] => {
    const seated = name === 'seats' && seats ? seatsBySide(mission, seats) : undefined;
    const value = seated ?? given[name] ?? implied[name] ?? spec.default;
    const demand = demandOf(spec, value);
    if (demand) throw new Refusal('illegal-option', `The option ${name} must be ${demand}`);
    return [name, (spec.type === 'numbers' ? { ...spec.default, ...value } : value) as Json];
  });
  return Object.fromEntries(entries);
}

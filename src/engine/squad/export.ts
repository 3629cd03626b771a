import { flatten } from './spelling.js';
import type { XwsPilot, XwsSquad } from './xws.js';

const OBSTACLES_IN_XWS = 3;

const strictPilot = ({ points, name, upgrades, ...pilot }: XwsPilot): XwsPilot => ({
  name: flatten(name),
  ...pilot,
  ...(upgrades && {
    upgrades: Object.fromEntries(Object.entries(upgrades).map(([slot, ids]) => [slot, ids.map(flatten)])),
  }),
});

/**
 * A squad for other programs. XWS has three obstacles or none. Its JSON Schema is narrower than its prose, and `strict`
 * keeps to that too: no damage deck, no points on a pilot, and no hyphen in a reprint's id.
 */
export function exportSquad({ obstacles, ...squad }: XwsSquad, strict: boolean): XwsSquad {
  const whole = obstacles?.length === OBSTACLES_IN_XWS ? { ...squad, obstacles } : squad;
  if (!strict) return whole;
  const { damagedeck, ...rest } = whole;
  return { ...rest, pilots: rest.pilots.map(strictPilot) };
}

import { PILOTS, UPGRADES } from '../catalog/index.js';
import {
  type ForceContext,
  type GivenForce,
  type Mission,
  missionView,
  readOptions,
  type Setup,
  validateForce,
} from '../missions/index.js';
import type { XwsPilot } from '../squad/index.js';
import { pick, randomFrom } from './random-play.js';

type Random = () => number;

function altered(random: Random, faction: string, entry: XwsPilot): XwsPilot {
  if (random() < 0.05) {
    const { xws, ship } = pick(
      random,
      PILOTS.filter((pilot) => pilot.faction === faction),
    );
    return { name: xws, ship };
  }
  const { slot, xws } = pick(random, UPGRADES);
  return { ...entry, upgrades: { ...entry.upgrades, [slot]: [...(entry.upgrades?.[slot] ?? []), xws] } };
}

/** The variant's ready force, with as many random changes as the mission allows. Points are not counted. */
function randomForce(random: Random, context: ForceContext, variant: string): GivenForce {
  let { squads } = validateForce(context, { variant }).force;
  for (let attempt = 0; attempt < 200 && squads.length > 0; attempt++) {
    const squad = pick(random, squads);
    const entry = pick(random, squad.xws.pilots);
    const pilots = squad.xws.pilots.map((other) =>
      other === entry ? altered(random, squad.xws.faction, entry) : other,
    );
    const next = squads.map((other) => (other === squad ? { ...squad, xws: { ...squad.xws, pilots } } : other));
    if (validateForce(context, { variant, squads: next }).valid) squads = next;
  }
  return { variant, squads };
}

/** A sandbox match of the mission. Seeds walk through its variants and its numbers of seats. */
export function randomSetup(mission: Mission, seed: number, maxRounds: number): Setup {
  const random = randomFrom(seed);
  const { sides } = missionView(mission);
  const variants = sides.map((side) => side.variants[seed % Math.min(2, side.variants.length)]);
  const given = Object.fromEntries(variants.flatMap((variant) => Object.entries(variant?.options ?? {})));
  const options = readOptions(mission, { ...given, maxRounds });
  const forces = Object.fromEntries(
    sides.map(({ id: side }, index) => [
      side,
      randomForce(random, { mission, side, options, sandbox: true }, variants[index]?.id ?? ''),
    ]),
  );
  const seats = sides.flatMap(({ id, maxSeats }) => Array.from({ length: 1 + (seed % maxSeats) }, () => id));
  return { mission: mission.id, seed: `${seed}`, seats, options, forces, sandbox: {} };
}

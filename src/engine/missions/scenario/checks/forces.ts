// Every side needs a legal ready force, whatever the options and however many play.
import { shipType, type Size } from '../../../catalog/index.js';
import type { SideId } from '../../../core/index.js';
import { pilotOf } from '../../../squad/index.js';
import { validateForce } from '../../forces.js';
import type { Mission, Options, Variant } from '../../mission.js';
import { readOptions } from '../../options.js';
import { copiesOf, forcesOf, MOST_SQUADS, roomFor } from '../forces.js';
import type { Scenario } from '../format/index.js';
import { SCENARIO_LIMITS } from '../limits.js';
import { beforePlay } from '../reading.js';
import { listOf, own, type Script } from '../script.js';
import { fewestSeats, mostSeats, seatsOf } from '../seats.js';
import type { Faults, Path } from './faults.js';

/** As many as a request may carry. */
const MOST_SEATS = 24;

/** From the fewest seats to the most, a seat at a time. */
function seatingsOf(scenario: Scenario): Record<SideId, number>[] {
  const seatings = [fewestSeats(scenario)];
  for (const [side, most] of Object.entries(mostSeats(scenario))) {
    for (let count = (seatings[0]?.[side] ?? 0) + 1; count <= most; count++)
      seatings.push({ ...seatings.at(-1), [side]: count });
  }
  return seatings;
}

/** The defaults, each seating, and each other value of each option with every side there. */
function settingsOf(scenario: Scenario, { options: specs }: Mission): Options[] {
  const seated = 'seats' in specs ? seatingsOf(scenario).map((seats) => ({ seats })) : [{}];
  const changes = Object.keys(scenario.options ?? {}).flatMap((name) => {
    const spec = specs[name];
    const values =
      spec?.type === 'choice' ? spec.values : spec?.type === 'integer' ? [spec.min, spec.max] : [true, false];
    return values.map((value) => ({ ...seated.at(-1), [name]: value }));
  });
  return [...seated, ...changes];
}

function pathOfForce({ sides }: Scenario, side: SideId, index: number): Path {
  const { forces, ships, squad } = own(sides, side) ?? {};
  return forces ? ['sides', side, 'forces', index] : ships || squad ? ['sides', side] : ['squad'];
}

const inWords = (setting: Options): string =>
  Object.keys(setting).length > 0 ? `With ${JSON.stringify(setting)}: ` : '';

/** The sizes of the ships of each side's ready forces. */
export type Fleets = Map<SideId, Size[][]>;

export function* checkForces(script: Script, mission: Mission, faults: Faults): Generator<void, Fleets> {
  const { scenario } = script;
  const fleets: Fleets = new Map();
  const judged = new Set<Variant>();
  const faulted = new Set<string>();
  const refuse = (...[code, path, ...words]: Parameters<Faults['add']>): void => {
    if (!faulted.has(path.join())) faults.add(code, path, ...words);
    faulted.add(path.join());
  };
  if (Object.values(mostSeats(scenario)).reduce((a, b) => a + b) > MOST_SEATS)
    faults.add('over-limit', ['sides'], `A match has at most ${MOST_SEATS} seats.`, 'Give the sides fewer.');
  for (const setting of settingsOf(scenario, mission)) {
    const options = readOptions(mission, setting);
    for (const { id: side, variants: variantsUnder } of mission.sides.filter(
      ({ id }) => seatsOf(scenario, options, id) > 0,
    )) {
      const variants = variantsUnder(options);
      const read = (): ReturnType<typeof beforePlay> => beforePlay(script, options, side);
      const offered = [...forcesOf(scenario, side).entries()].filter(([, force]) => read().holds(force.if));
      if (variants.length === 0)
        refuse(
          'illegal-force',
          ['sides', side, 'forces'],
          `${inWords(setting)}No force is on offer.`,
          'Add one, or loosen an "if".',
        );
      for (const [place, variant] of variants.entries()) {
        const [index = 0, force = {}] = offered[place] ?? [];
        const path = pathOfForce(scenario, side, index);
        if (variants.findIndex(({ id }) => id === variant.id) < place)
          refuse('bad-name', path, `Two forces on offer are called "${variant.id}".`, 'Give each an "id" of its own.');
        if (judged.has(variant)) continue;
        if (judged.add(variant).size > SCENARIO_LIMITS.readyForces) {
          const message = `Options and seats make more than ${SCENARIO_LIMITS.readyForces} different forces.`;
          faults.add('over-limit', ['sides'], message, 'Have fewer of them bear on forces.');
          return fleets;
        }
        if (listOf(force.squad).reduce((sum, squad) => sum + copiesOf(read(), squad), 0) > MOST_SQUADS)
          refuse('over-limit', path, `A side builds at most ${MOST_SQUADS} squads.`, 'Lower a "count".');
        const written = [...(variant.listed ?? []), ...(variant.built ?? []).map(({ sample }) => sample)];
        const ships = written.reduce((sum, { xws }) => sum + xws.pilots.length, 0);
        if (ships > roomFor(script)) {
          const message = `This force has ${ships} ships, and with these sides each has room for ${roomFor(script)}.`;
          refuse('over-limit', path, message, 'Bring the rest on later, with "add".');
          continue;
        }
        const { violations, squads } = validateForce({ mission, side, options }, { variant: variant.id });
        const [violation] = violations;
        if (violation) {
          const message = `${inWords(setting)}The ready force of "${side}" is not legal. ${violation.message.replace(/\.?$/, '.')}`;
          refuse('illegal-force', path, message, 'Give the squad a "sample" that keeps to its limits, or loosen them.');
        }
        const types = squads.flatMap(({ xws }) =>
          xws.pilots.map((pilot) => shipType(pilotOf(xws.faction, pilot).ship)),
        );
        if (
          types.filter(({ section }) => section?.end === 'fore').length !==
          types.filter(({ section }) => section?.end === 'aft').length
        )
          refuse(
            'illegal-force',
            path,
            'A ship of two sections lacks one.',
            'List its fore and its aft section together.',
          );
        fleets.set(side, [
          ...(fleets.get(side) ?? []),
          types.filter(({ section }) => section?.end !== 'aft').map(({ size }) => size),
        ]);
        yield;
      }
    }
    yield;
  }
  return fleets;
}

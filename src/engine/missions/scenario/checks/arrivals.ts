// Whether all that a document declares ever gets on to the table.
import type { SideId } from '../../../core/index.js';
import type { Scenario, Things } from '../format/index.js';
import { listOf, own } from '../script.js';
import { effectsIn } from '../set-up.js';
import { filtersIn, namesIn } from '../things.js';
import type { Faults } from './faults.js';
import type { Fleets } from './forces.js';

/** Whether these could be ships of the side. */
export function mayBeOf(scenario: Scenario, things: Things, side: SideId): boolean {
  const isOther = (name: string): boolean => name !== side && own(scenario.sides, name) !== undefined;
  const isElse = (name: string): boolean => isOther(name) || own(scenario.tokenShips, name) !== undefined;
  return listOf(things).some((entry) => {
    const [names, sides] = [namesIn(entry), filtersIn(entry).flatMap((filter) => listOf(filter.side))];
    return !(names.length > 0 && names.every(isElse)) && !(sides.length > 0 && sides.every(isOther));
  });
}

const mayBeToken = (scenario: Scenario, things: Things, token: string): boolean =>
  namesIn(things).some(
    (name) =>
      [token, 'all-ships', 'this-ship', 'other-ship', 'chosen'].includes(name) ||
      own(scenario.marks, name) !== undefined,
  );

export function checkArrivals(scenario: Scenario, fleets: Fleets, faults: Faults): void {
  const effects = effectsIn(scenario);
  const deployed = effects.flatMap((effect) => ('deploy' in effect ? [effect.deploy] : []));
  for (const [side, forces] of fleets) {
    if (forces.some((fleet) => fleet.length > 0) && !deployed.some((things) => mayBeOf(scenario, things, side)))
      faults.add(
        'never-deployed',
        ['setUp'],
        `Nothing brings the ships of "${side}" on to the table.`,
        `Add {"deploy": "${side}"}.`,
      );
  }
  for (const [token, { count = 1 }] of Object.entries(scenario.tokenShips ?? {})) {
    if (count > 0 && !deployed.some((things) => mayBeToken(scenario, things, token)))
      faults.add(
        'never-deployed',
        ['tokenShips', token],
        `Nothing brings "${token}" on to the table. A side's name picks only its ships that have a pilot.`,
        `Add {"deploy": "${token}"} to "setUp". If only "add" brings it on, give it "count": 0.`,
      );
  }
  const brought = effects.flatMap((effect) => ('place' in effect ? effect.place : 'mark' in effect ? effect.mark : []));
  for (const [piece, { at }] of Object.entries(scenario.pieces ?? {})) {
    if (listOf(at).length === 0 && !brought.includes(piece))
      faults.add(
        'never-deployed',
        ['pieces', piece],
        `Nothing puts "${piece}" on the table, or aboard a ship.`,
        `Give it an "at", or add {"place": "${piece}"} to "setUp".`,
      );
  }
}

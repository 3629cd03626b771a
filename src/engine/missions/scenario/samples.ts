// Makes up a ready squad where an author has given none.
import { type Faction, type PilotCard, PILOTS, shipType } from '../../catalog/index.js';
import { uniqueName } from '../../squad/index.js';
import type { CardFilter, Squad } from './format/index.js';
import { clamp } from './script.js';
import { fitsCards, shipRangeOf } from './squad-limits.js';

const POINTS_A_SHIP = 25;

/** Plain ships that everyone knows. */
const FAMILIAR = 'xwing awing z95headhunter tiefighter tieinterceptor tieadvanced kihraxzfighter m3ainterceptor'.split(
  ' ',
);

const CHEAPEST_FIRST = PILOTS.filter(({ purchasable, ship }) => purchasable && shipType(ship).size !== 'huge').sort(
  (a, b) => a.points - b.points,
);

/** `taken` are the pilots of the side's other squads. It may be illegal, if the squad's demands are hard to meet. */
function sampleOf(squad: Squad, faction: Faction, points: number, room: number, taken: PilotCard[]): PilotCard[] {
  const { only = {}, banned = [], needs = [], noRepeats } = squad;
  const allowed = CHEAPEST_FIRST.filter(
    (pilot) =>
      pilot.faction === faction && fitsCards(only, { pilot }) && !banned.some((filter) => fitsCards(filter, { pilot })),
  );
  const chosen: PilotCard[] = [];
  const free = (filter: CardFilter = {}): PilotCard[] => {
    const used = new Set([...taken, ...chosen].filter(({ unique }) => unique || noRepeats).map(uniqueName));
    return allowed.filter((pilot) => fitsCards(filter, { pilot }) && !used.has(uniqueName(pilot)));
  };
  for (const filter of needs) {
    if (!chosen.some((pilot) => fitsCards(filter, { pilot }))) chosen.push(...free(filter).slice(0, 1));
  }
  const left = (): number => chosen.reduce((rest, pilot) => rest - pilot.points, points);
  const { least, most } = shipRangeOf(squad);
  const wanted = clamp(chosen.length + Math.round(left() / POINTS_A_SHIP), least, Math.min(most, room));
  while (chosen.length < wanted) {
    const pilots = free();
    const affordable = pilots.filter((pilot) => pilot.points <= left() / (wanted - chosen.length));
    const pilot = affordable.findLast(({ ship }) => FAMILIAR.includes(ship)) ?? affordable.at(-1) ?? pilots[0];
    if (!pilot || pilot.points > left()) break;
    chosen.push(pilot);
  }
  return chosen;
}

/** Of the first of these factions that has the ships for it. */
export function sampleFor(
  squad: Squad,
  factions: readonly Faction[],
  points: number,
  room: number,
  taken: PilotCard[],
): PilotCard[] {
  const isWhole = (pilots: PilotCard[]): boolean =>
    pilots.length >= Math.max(1, shipRangeOf(squad).least) &&
    (squad.needs ?? []).every((filter) => pilots.some((pilot) => fitsCards(filter, { pilot })));
  for (const faction of factions) {
    const pilots = sampleOf(squad, faction, points, room, taken);
    if (isWhole(pilots)) return pilots;
  }
  return [];
}

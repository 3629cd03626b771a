import { type Faction, FACTIONS, shipType, type Size } from '../../catalog/index.js';
import type { SideId } from '../../core/index.js';
import { FORMATS, type Objection, type PricedEntry, type SquadRules, type XwsSquad } from '../../squad/index.js';
import type { ForceSquad, MissionSide, Options, OptionSpec, SquadSlot, Variant } from '../mission.js';
import { squadOf, times } from './squads.js';

/** A demand on a squad: the objections to it, if any. */
export type Demand = (entries: readonly PricedEntry[], marks: Record<string, number>) => Objection[];

export const demand =
  (message: string, isMet: (entries: readonly PricedEntry[], marks: Record<string, number>) => boolean): Demand =>
  (entries, marks) =>
    isMet(entries, marks) ? [] : [{ message }];

export const eachShip =
  (message: string, isAllowed: (entry: PricedEntry) => boolean): Demand =>
  (entries) =>
    entries
      .filter((entry) => !isAllowed(entry))
      .map(({ index, pilot }) => ({ index, message: `${pilot.name}: ${message}` }));

export const shipCount =
  (min: number, max = Infinity): Demand =>
  ({ length }) => {
    const wanted = min === max ? `exactly ${min}` : max === Infinity ? `at least ${min}` : `${min} to ${max}`;
    return min <= length && length <= max
      ? []
      : [{ message: `This squad needs ${wanted} ${max === 1 ? 'ship' : 'ships'}; it has ${length}` }];
  };

export const sizeOnly = (size: Size): Demand =>
  eachShip(`only ${size} ships may fly for this side`, ({ pilot }) => shipType(pilot.ship).size === size);

export const carries = ({ upgrades }: PricedEntry, xws: string): boolean =>
  upgrades.some((upgrade) => upgrade.xws === xws);

const SHUTTLE_TITLES: Record<string, string> = { ghost: 'phantom', 'ghost-swx72': 'phantomii' };

/** The cost of each ship that is put on the table. A shuttle that starts docked is part of its carrier. */
export function costsOnTable(entries: readonly PricedEntry[]): number[] {
  const costOf = ({ pilot, upgradePoints }: PricedEntry): number => pilot.points + upgradePoints;
  const dockedTo = ({ upgrades }: PricedEntry): PricedEntry[] =>
    entries.filter((entry) => upgrades.some(({ xws }) => carries(entry, SHUTTLE_TITLES[xws] ?? '')));
  const docked = entries.flatMap(dockedTo);
  return entries
    .filter((entry) => !docked.includes(entry))
    .map((entry) => dockedTo(entry).reduce((sum, shuttle) => sum + costOf(shuttle), costOf(entry)));
}

export interface Build extends Pick<SquadSlot, 'role' | 'optional'> {
  demands?: Demand[];
  /** Marks that the squad must carry, each on the sample's pilot at this place. */
  marks?: Record<string, number>;
  /** Changes to slots and costs. */
  changes?: (marks: Record<string, number>) => Partial<Omit<SquadRules, 'points' | 'constraints'>>;
}

export function slot(
  points: number,
  sample: XwsSquad,
  { demands = [], marks, changes, ...rest }: Build = {},
): SquadSlot {
  return {
    ...rest,
    ...(marks && { marks: Object.keys(marks) }),
    sample: { xws: sample, ...(marks && { marks }) },
    rules: (given) => ({
      ...FORMATS.standard,
      points,
      constraints: (entries) => demands.flatMap((check) => check(entries, given)),
      ...changes?.(given),
    }),
  };
}

export const built = (summary: string, ...slots: SquadSlot[]): Variant => ({ id: 'built', summary, built: slots });

export const preset = (summary: string, xws: XwsSquad, marks?: ForceSquad['marks']): Variant => ({
  id: 'preset',
  summary,
  listed: [{ xws, ...(marks && { marks }) }],
});

const FACTION_OF: Record<SideId, Faction> = {
  rebel: 'rebel',
  resistance: 'rebel',
  imperial: 'imperial',
  'first-order': 'imperial',
  scum: 'scum',
};

/** The faction that a side is named for, or else all. */
export const factionsOfSide = (id: SideId): readonly Faction[] =>
  FACTIONS.filter((faction) => !Object.hasOwn(FACTION_OF, id) || FACTION_OF[id] === faction);

/** A side that picks among its variants for itself. */
export function side(id: SideId, ...variants: (Variant | ((options: Options) => Variant))[]): MissionSide {
  return {
    id,
    factions: factionsOfSide(id),
    variants: (options) => variants.map((variant) => (typeof variant === 'function' ? variant(options) : variant)),
  };
}

/** For missions in which all sides play the same variant. */
export const VARIANT_OPTION: Record<string, OptionSpec> = {
  variant: {
    type: 'choice',
    default: 'preset',
    values: ['preset', 'built'],
    description:
      'Whether all sides fly the listed ships or build squads. Left out, it follows what the first seat brings.',
  },
};

export const isBuilt = (options: Options): boolean => options.variant === 'built';

export const byMatch =
  (listed: Variant, made: Variant) =>
  (options: Options): Variant =>
    isBuilt(options) ? made : listed;

/** Legal squads of about 100 points, for a seat that brings none. */
export const SAMPLES = {
  rebel: squadOf(
    'rebel',
    'lukeskywalker r2d2 protontorpedoes',
    'redsquadronpilot',
    'goldsquadronpilot ioncannonturret',
    'prototypepilot',
  ),
  imperial: squadOf('imperial', 'darthvader', 'howlrunner', 'maulermithel', ...times(3, 'academypilot')),
};

export const anySquad = (points: number, sample: XwsSquad): Variant =>
  built(`Any squad of up to ${points} points.`, slot(points, sample));

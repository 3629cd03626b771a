import type { Faction } from '../catalog/index.js';
import { type Area, forDrawing, type Point } from '../geometry/index.js';
import { outlineOfRegion } from '../play/index.js';
import { validateForce } from './forces.js';
import type { ForceSquad, Mission, MissionSide, Options, Variant } from './mission.js';
import { optionsOf, readOptions } from './options.js';

export interface MissionOptionView {
  name: string;
  description: string;
  type: 'integer' | 'boolean' | 'choice' | 'numbers';
  /** For `numbers`, an object; any of its keys may be given. */
  default: string | number | boolean | Record<string, number>;
  min?: number;
  max?: number;
  values?: (string | number)[];
}

/** A squad that the player builds. */
export interface SquadSlotView {
  role?: string;
  /** The most squad points; null for no limit. */
  points: number | null;
  /** The marks that it must carry. */
  marks: string[];
}

/** One way for a side to make up its force. */
export interface VariantView {
  id: string;
  summary: string;
  /** Mission options that this variant needs, where the defaults will not do. */
  options: Record<string, string | number | boolean>;
  /** The squads to bring; none when the mission lists every ship. */
  build: SquadSlotView[];
  /** What a seat that brings no squads will field: the mission's listed ships, then a sample for each to be built. */
  ready: ForceSquad[];
  points: number;
}

export interface MissionSideView {
  id: string;
  factions: Faction[];
  /** The fewest seats that it has if it plays. */
  minSeats: number;
  maxSeats: number;
  /** A match may give it no seat, and is then played without it. */
  optional: boolean;
  /** A match that gives it no seat gets a bot for it. */
  bot: boolean;
  /** The first is the default. */
  variants: VariantView[];
}

export interface ZoneView {
  id: string;
  text: string;
  outlines: Point[][];
}

export interface MissionObjectiveView {
  id: string;
  side: string;
  text: string;
}

export interface MissionView {
  /** @example "dogfight" */
  id: string;
  name: string;
  summary: string;
  area: Area;
  sides: MissionSideView[];
  options: MissionOptionView[];
  zones: ZoneView[];
  /** Its special rules. */
  rules: string[];
  objectives: MissionObjectiveView[];
  /** Whether it was made from a scenario, which `/v1/missions/{id}/document` gives. */
  hasDocument: boolean;
  /** Whose idea a scenario is, in its author's words. */
  credit?: string;
  /** Of an upload. Null once its author has withdrawn it or left. */
  author?: { id: string; name: string } | null;
  /** Of an upload: the id of the one that it is an edit of. */
  replaces?: string | null;
  /**
   * Of an upload.
   * @format date-time
   */
  createdAt?: string;
}

type Settings = VariantView['options'];

/** The defaults, and each other value of each option that is a choice: those are what can change a force. */
function settingsOf(mission: Mission): Settings[] {
  const choices = Object.entries(mission.options).flatMap(([name, spec]) =>
    spec.type === 'choice'
      ? spec.values.filter((value) => value !== spec.default).map((value) => ({ [name]: value }))
      : [],
  );
  return [{}, ...choices];
}

function variantView(
  mission: Mission,
  side: MissionSide,
  settings: Settings,
  { id, summary, built = [] }: Variant,
): VariantView {
  const options: Options = readOptions(mission, settings);
  const { squads, points } = validateForce({ mission, side: side.id, options }, { variant: id });
  const build = built.map(({ role, rules, marks = [] }) => ({
    ...(role && { role }),
    points: rules({}).points,
    marks,
  }));
  return { id, summary, options: settings, build, ready: squads, points };
}

function sideView(mission: Mission, side: MissionSide): MissionSideView {
  const { id, factions, minSeats = 1, maxSeats = 1, optional = false, bot = false } = side;
  const variants: VariantView[] = [];
  for (const settings of settingsOf(mission)) {
    for (const variant of side.variants(readOptions(mission, settings))) {
      if (!variants.some((known) => known.id === variant.id && known.summary === variant.summary))
        variants.push(variantView(mission, side, settings, variant));
    }
  }
  return { id, factions: [...factions], minSeats, maxSeats, optional, bot, variants };
}

export function missionView(mission: Mission): MissionView {
  const { id, name, summary, area, rules, document } = mission;
  return {
    id,
    name,
    summary,
    area,
    sides: mission.sides.map((side) => sideView(mission, side)),
    options: Object.entries(optionsOf(mission)).map(([option, spec]) => ({ name: option, ...spec })),
    zones: Object.entries(mission.sites).map(([zoneId, { text, zone, outlines }]) => ({
      id: zoneId,
      text,
      outlines: outlines ?? zone.map((region) => forDrawing(outlineOfRegion(region))),
    })),
    rules: Object.values(rules).flatMap(({ text }) => text || []),
    objectives: mission.objectives.map((objective) => ({
      id: objective.id,
      side: objective.side,
      text: objective.text,
    })),
    hasDocument: document !== undefined,
    ...(document?.credit && { credit: document.credit }),
  };
}

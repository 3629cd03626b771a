import type { Faction } from '../catalog/index.js';
import { type Area, forDrawing, type Point } from '../geometry/index.js';
import { outlineOfRegion } from '../play/index.js';
import { validateForce } from './forces.js';
import type { ForceSquad, Mission, MissionSide, Options } from './mission.js';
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
  maxSeats: number;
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

function variantsUnder(mission: Mission, side: MissionSide, settings: Settings): VariantView[] {
  const options: Options = readOptions(mission, settings);
  return side.variants(options).map(({ id, summary, built = [] }) => {
    const { squads, points } = validateForce({ mission, side: side.id, options }, { variant: id });
    const build = built.map(({ role, rules, marks = [] }) => ({
      ...(role && { role }),
      points: rules({}).points,
      marks,
    }));
    return { id, summary, options: settings, build, ready: squads, points };
  });
}

function sideView(mission: Mission, side: MissionSide): MissionSideView {
  const variants = settingsOf(mission).flatMap((settings) => variantsUnder(mission, side, settings));
  const distinct = variants.filter(
    (variant, index) =>
      variants.findIndex(({ id, summary }) => id === variant.id && summary === variant.summary) === index,
  );
  return { id: side.id, factions: [...side.factions], maxSeats: side.maxSeats ?? 1, variants: distinct };
}

export function missionView(mission: Mission): MissionView {
  const { id, name, summary, area, rules } = mission;
  return {
    id,
    name,
    summary,
    area,
    sides: mission.sides.map((side) => sideView(mission, side)),
    options: Object.entries(optionsOf(mission)).map(([option, spec]) => ({ name: option, ...spec })),
    zones: Object.entries(mission.sites).map(([zoneId, { text, zone }]) => ({
      id: zoneId,
      text,
      outlines: zone.map((region) => forDrawing(outlineOfRegion(region))),
    })),
    rules: Object.values(rules).map(({ text }) => text),
    objectives: mission.objectives.map((objective) => ({
      id: objective.id,
      side: objective.side,
      text: objective.text,
    })),
  };
}

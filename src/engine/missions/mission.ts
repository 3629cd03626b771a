import type { Faction, ObstacleKind } from '../catalog/index.js';
import type { Ask, Flow, Game, Hooks, Json, Result, SideId, Step } from '../core/index.js';
import type { Area, Outline, Point, Pose } from '../geometry/index.js';
import type { Objective, Siting } from '../play/index.js';
import type { SquadRules, XwsSquad } from '../squad/index.js';
import type { Hints } from './hints.js';

export type Options = Record<string, Json>;

export type OptionSpec = { description: string } & (
  | { type: 'integer'; default: number; min: number; max: number }
  | { type: 'boolean'; default: boolean }
  | { type: 'choice'; default: string | number; values: (string | number)[] }
  | { type: 'numbers'; default: Record<string, number>; min: number; max: number }
);

/** One squad of a force. */
export interface ForceSquad {
  /** What it is to the mission, where a side brings several. */
  role?: string;
  xws: XwsSquad;
  /** Pilots that the mission singles out, by their place in the squad from 0. */
  marks?: Record<string, number>;
}

/** What a side brings to a match. */
export interface Force {
  variant: string;
  squads: ForceSquad[];
}

/** A squad that the player builds. */
export interface SquadSlot {
  role?: string;
  /** The marks that it must carry. */
  marks?: string[];
  /** It may have no pilots. */
  optional?: boolean;
  /** If the player leaves it out, its sample is used. */
  implied?: boolean;
  rules: (marks: Record<string, number>) => SquadRules;
  /** Used when the player brings none. */
  sample: Omit<ForceSquad, 'role'>;
}

/** One way for a side to make up its force. */
export interface Variant {
  id: string;
  /** Its limits, in words. */
  summary: string;
  /** Ships that the mission gives it, which are played as listed. They come first in the side's ids. */
  listed?: ForceSquad[];
  built?: SquadSlot[];
  /** For a force whose make-up the player chooses. `built` is then the ready force's. */
  flexible?: {
    /** The role of a squad that is sent without one. */
    roleOf: (xws: XwsSquad) => string;
    /** The squads that are wanted, given the roles of those that were sent. */
    slotsFor: (roles: string[]) => SquadSlot[];
  };
}

export interface MissionSide {
  id: SideId;
  factions: readonly Faction[];
  /** Each is one unless stated. */
  minSeats?: number;
  maxSeats?: number;
  /** A match may give it no seat, and is then played without it. */
  optional?: boolean;
  /** Nobody need play it: a bot will. */
  bot?: boolean;
  /** The first is the default. */
  variants: (options: Options) => Variant[];
}

/** A place where something is set up, with words for a client to show. */
export interface Site extends Siting {
  text: string;
  /** To draw, where it is not just its zone's rectangles. */
  outlines?: Point[][];
}

/** With a hull of 0, the piece takes part in attacks but cannot be damaged. */
export interface PieceStats {
  attack?: number;
  agility: number;
  hull: number;
}

/** A kind of piece that a mission brings. */
export interface PieceKind {
  kind: string;
  /** The name of its outline, which is stored: one of the mission's own, or an obstacle's XWS id. Or the outline itself. */
  shape: string | Point[];
  /** About the origin, for a shape of the mission's own. */
  outline?: Outline;
  obstacle?: ObstacleKind;
  side?: SideId;
  /** For a piece that its side's enemies can lock and attack. */
  stats?: PieceStats | ((game: Game) => PieceStats);
  level?: string;
  /** For a piece that is always there, also in a sandbox position: where. Its id is its kind, unless this is a list. */
  fixedAt?: Pose | Pose[];
}

/** One stage of a mission's script. It may ask, and so loops with `AGAIN` until its work is done. */
export type Task = (game: Game, locals?: object) => Flow | Ask;

export interface SpecialRule {
  /** Empty for bookkeeping, which players are not shown. */
  text: string;
  hooks?: Hooks;
}

export interface Mission {
  id: string;
  name: string;
  summary: string;
  area: Area;
  sides: MissionSide[];
  /** Besides those that every mission has. */
  options: Record<string, OptionSpec>;
  sites: Record<string, Site>;
  pieces: PieceKind[];
  /** If it has several. Ships start on the first. */
  levels?: string[];
  /** The face-down token that its ships can carry, with what it may show. */
  shipToken?: { kind: string; values: string[] };
  /** By name, which is stored. Rules that answer the same moment do so in this order. */
  rules: Record<string, SpecialRule>;
  objectives: Objective[];
  /** What a bot should do besides fight. */
  hints?: Hints;
  /** The scenario that it was made from, if it was. */
  document?: { name: string; credit?: string };
  /** Runs once each side's ships are in reserve. */
  setUp: Step<object>;
  /** The scores when every other side has conceded. */
  scoreConcession?: (game: Game, winner: SideId) => Pick<Result, 'score' | 'margin'>;
}

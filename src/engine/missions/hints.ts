import type { Input, Json, Option } from '../core/index.js';
import type { Edge, Maneuver, Millimetres, Placed, Point, Pose } from '../geometry/index.js';
import type { Region, Siting } from '../play/index.js';
import type { GameView, PieceView, ShipView } from '../view/types.js';

// What a mission tells a bot. Hints are worked out from the bot's own view, so they cannot give a secret away.
// Every worth is in points of damage to an ordinary ship.

/** Ships, by id, side, ship type, pilot or mark; or by a test. */
export type Who = string | ((ship: ShipView) => boolean);

export function answersTo(ship: ShipView, who: Who): boolean {
  if (typeof who !== 'string') return who(ship);
  return who === ship.id || who === ship.side || who === ship.ship || who === ship.pilot || who in ship.marks;
}

/** A move that a bot is thinking of, as the ship would stand after it. */
export interface Leg extends Placed {
  from: Pose;
  /** Absent for a boost or a barrel roll, and for staying put. */
  maneuver?: Maneuver;
  /** How many rounds from now: 0 for this one. */
  ahead: number;
}

/** Somewhere to fly to. A ship follows the first errand that names it. */
export interface Errand {
  type: 'errand';
  who: Who;
  /** Where to steer for from a pose. */
  aim: (from: Pose, ahead: number) => Point;
  isDone: (leg: Leg) => boolean;
  /** The worth of getting there a round sooner. */
  urgency: number;
  /** It must arrive able to perform an action. */
  toAct?: boolean;
  /** Edges that it may cross in doing it. */
  exits?: Edge[];
  /** Obstacles that it need not avoid. */
  over?: string[];
}

/** Damage to these ships or pieces counts so many times over, to those who deal it and to those who take it. */
export interface Prize {
  type: 'prize';
  ids: string[];
  times: number;
}

/** The worth of an option, where passing is worth 0. The first that gives a worth settles it. */
export interface Preference {
  type: 'preference';
  /** An option's id, or the part of it before a colon. */
  option: string;
  worth: (option: Option, ship?: ShipView) => number | undefined;
  /** What to send with it. A count is kept within its limits; anything else must be legal as it is. */
  input?: (option: Option, ship?: ShipView) => Input | undefined;
}

/** These ships must not leave a region, as no ship may leave the table. */
export interface Bounds {
  type: 'bounds';
  who: Who;
  region: Region;
}

/** Ending a move near these pieces costs so much. */
export interface Hazard {
  type: 'hazard';
  who: Who;
  pieces: PieceView[];
  within: Millimetres;
  cost: number;
}

/**
 * Where to place a ship or piece. A decision does not list every rule of a placement, so a bot takes the default
 * unless it has one of these, which must state all of them but the zone and, for a ship, keeping off other things.
 */
export interface Placing extends Pick<Siting, 'spacing' | 'rules' | 'facing'> {
  type: 'placing';
  applies: (option: Option, ship?: ShipView) => boolean;
  near: Point;
  /** How far from `near` is as good as on it. */
  spread?: Millimetres;
  /** What to face, where no `facing` is laid down. */
  toward?: Point;
}

export type Hint = Errand | Prize | Preference | Bounds | Hazard | Placing;

/** The hints for every side, as things stand. */
export type Hints = (view: GameView, options: Record<string, Json>) => (Hint | false | undefined)[];

import {
  distanceBetween,
  gapBetween,
  intersects,
  type Maneuver,
  type Millimetres,
  movedTo,
  outlineOf,
  overlapsOutline,
  type Point,
  RANGE_BAND,
  templateFor,
} from '../geometry/index.js';
import { answersTo } from '../missions/index.js';
import { bombOf } from '../play/index.js';
import type { PieceView } from '../view/index.js';
import type { Spot } from './moves.js';
import { type Situation, sum } from './situation.js';
import { traitOf, type Unit } from './unit.js';

/** A piece that is better kept away from. */
interface Danger {
  piece: PieceView;
  reach: Millimetres;
  /** In damage to the ship. */
  cost: number;
  /** It threatens ships that end this near, and not those that fly over it. */
  within?: Millimetres;
}

export interface Contact {
  /** The damage to expect. */
  cost: number;
  /** It has lost its action. */
  losesAction: boolean;
  /** It cannot attack from here. */
  cannotAttack: boolean;
  stress: number;
}

const ROCK = 0.8;
const DEBRIS = 0.3;
const MINE = 1.8;
const BLAST = 1.2;

/** The obstacles, bombs and hazards that one ship has to mind. */
export class Terrain {
  private readonly dangers: Danger[] = [];
  private readonly ignoresObstacles: boolean;

  constructor(
    situation: Situation,
    private readonly unit: Unit,
  ) {
    const { ship, level } = unit;
    const spared = situation.errandOf(unit)?.over ?? [];
    this.ignoresObstacles = traitOf(unit, 'fliesThroughObstacles') ?? false;
    const add = (piece: PieceView, cost: number, within?: Millimetres): void => {
      const reach = Math.max(...piece.outline.map((corner) => distanceBetween(corner, piece.pose)));
      this.dangers.push({ piece, reach, cost, within });
    };
    for (const piece of situation.view.pieces) {
      if (piece.level !== level || spared.includes(piece.id)) continue;
      const bomb = bombOf(situation.rulebook, piece);
      if (bomb) add(piece, bomb.mine ? MINE : BLAST, bomb.mine ? undefined : RANGE_BAND);
      else if (ship?.sections && piece.obstacle) add(piece, 2);
      else if (piece.obstacle) add(piece, this.ignoresObstacles ? 0 : piece.obstacle === 'asteroid' ? ROCK : DEBRIS);
    }
    for (const { who, pieces, within, cost } of situation.hints('hazard'))
      if (ship && answersTo(ship, who)) for (const piece of pieces) add(piece, cost, within);
  }

  /** What a move meets, by the referee's own geometry. */
  contact(from: Spot, to: Spot, maneuver?: Maneuver): Contact {
    const { box } = this.unit;
    const contact = { cost: 0, losesAction: false, cannotAttack: false, stress: 0 };
    const placed = movedTo(box, to);
    const middle = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
    let template: Point[] | undefined;
    for (const { piece, reach, cost, within } of this.dangers) {
      const near = distanceBetween(to, piece.pose) < reach + (within ?? 0) + 1.5 * box.halfLength + 3;
      if (within !== undefined) {
        if (near && gapBetween(outlineOf(placed), piece.outline) <= within) contact.cost += cost;
        continue;
      }
      const onIt = near && overlapsOutline(placed, piece.outline);
      const crossed =
        onIt ||
        (maneuver !== undefined &&
          distanceBetween(middle, piece.pose) < reach + distanceBetween(from, middle) + 15 &&
          intersects((template ??= templateFor(movedTo(box, from), maneuver)), piece.outline));
      if (!crossed) continue;
      contact.cost += cost;
      contact.cannotAttack ||= onIt && piece.obstacle === 'asteroid' && !this.unit.ship?.sections;
      contact.losesAction ||= piece.obstacle === 'asteroid' && !this.ignoresObstacles;
      contact.stress += Number(piece.obstacle === 'debris' && !this.ignoresObstacles);
    }
    return contact;
  }

  /** The same cost for a later round, with every piece taken as a disc. */
  roughCost(from: Point, to: Point): number {
    const dx = to.x - from.x;
    const dy = to.y - from.y;
    const length = dx * dx + dy * dy || 1;
    let total = 0;
    for (const { piece, reach, cost, within } of this.dangers) {
      const x = piece.pose.x - from.x;
      const y = piece.pose.y - from.y;
      const atEnd = 0.8 * reach + this.unit.box.halfWidth + (within ?? 0);
      const along = Math.min(1, Math.max(0.2, (x * dx + y * dy) / length));
      const isMet =
        (x - dx) ** 2 + (y - dy) ** 2 < atEnd * atEnd ||
        (within === undefined && (x - along * dx) ** 2 + (y - along * dy) ** 2 < (0.8 * reach + 10) ** 2);
      if (isMet) total += cost;
    }
    return total;
  }

  /** The cost of flying straight ahead for a few rounds. */
  laneCost(from: Spot): number {
    const ahead = (distance: Millimetres): Point => ({
      x: from.x + distance * from.sin,
      y: from.y + distance * from.cos,
    });
    return sum([0, 1, 2].map((leg) => this.roughCost(ahead(120 * leg), ahead(120 * (leg + 1))) / (leg + 1)));
  }
}

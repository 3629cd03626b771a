import type { Decision, Option, CardSource, Rulebook, Traits } from '../core/index.js';
import { answersTo, type Errand, type Hint } from '../missions/index.js';
import { inset, type Region } from '../play/index.js';
import type { Sight } from '../rebuild/index.js';
import type { GameView, ShipView } from '../view/index.js';
import { traitsOfUpgrade } from './traits.js';
import { type Unit, unitOf, unitOfPiece } from './unit.js';

export interface Answer {
  option: Option;
  input?: unknown;
}

/** An answer, and what it is thought to be worth. */
export interface Rated extends Answer {
  worth: number;
}

/** A computation that yields often, so that the server can do other work between its steps. */
export type Pausable<T> = Generator<void, T>;

/** The table as it stands for one decision. */
export class Situation {
  readonly rulebook: Rulebook;
  readonly view: GameView;
  private readonly allHints: Hint[];
  private knownUnits?: Unit[];

  constructor(
    sight: Sight,
    readonly decision: Decision,
    private readonly salt: string,
  ) {
    this.rulebook = sight.rulebook;
    this.view = sight.view;
    this.allHints = (
      sight.rulebook.get('whole-mission', sight.mission).hints?.(sight.view, sight.options) ?? []
    ).filter((hint) => hint !== undefined && hint !== false);
  }

  hints<T extends Hint['type']>(type: T): Extract<Hint, { type: T }>[] {
    return this.allHints.filter((hint): hint is Extract<Hint, { type: T }> => hint.type === type);
  }

  ship(id: string | undefined): ShipView | undefined {
    return this.view.ships.find((ship) => ship.id === id);
  }

  /** The side that is deciding. */
  get side(): string | undefined {
    return this.view.ships.find(({ seat }) => seat === this.decision.seat)?.side;
  }

  /** Those of the upgrade that an option comes from. */
  traitsOf(source: CardSource | undefined): Traits {
    return source?.type === 'upgrade' ? traitsOfUpgrade(this.rulebook, source.card) : {};
  }

  prizeFactorOf(id: string): number | undefined {
    return this.hints('prize').find(({ ids }) => ids.includes(id))?.times;
  }

  get units(): Unit[] {
    return (this.knownUnits ??= [
      ...this.view.ships.flatMap((ship) =>
        ship.pose ? unitOf(this.rulebook, ship, ship.pose, this.prizeFactorOf(ship.id) ?? 1) : [],
      ),
      ...this.view.pieces.flatMap((piece) => (piece.hull ? unitOfPiece(piece, this.prizeFactorOf(piece.id)) : [])),
    ]);
  }

  unit(id: string | undefined): Unit | undefined {
    return this.units.find((unit) => unit.id === id);
  }

  /** The others on its level. */
  around(unit: Unit): Unit[] {
    return this.units.filter(({ id, level }) => id !== unit.id && level === unit.level);
  }

  enemiesOf(unit: Unit): Unit[] {
    return this.around(unit).filter(({ side }) => side !== unit.side);
  }

  errandOf({ ship }: Unit): Errand | undefined {
    return ship && this.hints('errand').find(({ who }) => answersTo(ship, who));
  }

  /** Where it has to stay. An edge that its errand lets it cross is no limit. */
  boundsOf(unit: Unit): Region {
    const { ship } = unit;
    const hinted = ship && this.hints('bounds').find(({ who }) => answersTo(ship, who));
    const bounds = { ...(hinted?.region ?? inset(this.view.area, 0)) };
    for (const edge of this.errandOf(unit)?.exits ?? [])
      bounds[edge] = edge === 'left' || edge === 'bottom' ? -Infinity : Infinity;
    return bounds;
  }

  /** A number in [0, 1) that is always the same for this decision and key. It varies play where little is at stake. */
  jitter(key: string): number {
    const text = `${this.salt} ${this.decision.id} ${key}`;
    let hash = 0x811c9dc5;
    for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
    hash = Math.imul(hash ^ (hash >>> 15), 0x85ebca6b);
    return ((hash ^ (hash >>> 13)) >>> 0) / 2 ** 32;
  }
}

export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

/** The first of those that are worth the most. */
export const best = <T extends { worth: number }>(candidates: readonly T[]): T | undefined =>
  candidates.reduce<T | undefined>((top, next) => (top && !(next.worth > top.worth) ? top : next), undefined);

import type { Decision, Json, Option, OptionSource, Rulebook, Traits } from '../core/index.js';
import { answersTo, type Errand, type Hint } from '../missions/index.js';
import { inset, type Region } from '../play/index.js';
import type { GameView, ShipView } from '../view/index.js';
import { type Craft, craftOf, craftOfPiece } from './craft.js';
import { traitsOfUpgrade } from './traits.js';

/** All that a bot knows of a match: the rules, and what its own seat is shown. */
export interface BotSight {
  rulebook: Rulebook;
  mission: string;
  options: Record<string, Json>;
  view: GameView;
}

/** An answer, and what it is thought to be worth. */
export interface Rated {
  option: Option;
  worth: number;
  input?: unknown;
}

/** Work that pauses now and then. */
export type Thought<T> = Generator<void, T>;

/** The table as it stands for one decision. */
export class Scene {
  readonly rulebook: Rulebook;
  readonly view: GameView;
  private readonly allHints: Hint[];
  private knownCrafts?: Craft[];

  constructor(
    sight: BotSight,
    readonly decision: Decision,
    private readonly salt: string,
  ) {
    this.rulebook = sight.rulebook;
    this.view = sight.view;
    this.allHints = (sight.rulebook.get('whole-mission', sight.mission).hints?.(sight.view) ?? []).filter(
      (hint) => hint !== undefined && hint !== false,
    );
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
  traitsOf(source: OptionSource | undefined): Traits {
    return source?.type === 'upgrade' ? traitsOfUpgrade(this.rulebook, source.card) : {};
  }

  prizeOn(id: string): number | undefined {
    return this.hints('prize').find(({ ids }) => ids.includes(id))?.times;
  }

  get crafts(): Craft[] {
    return (this.knownCrafts ??= [
      ...this.view.ships.flatMap((ship) =>
        ship.pose ? craftOf(this.rulebook, ship, ship.pose, this.prizeOn(ship.id) ?? 1) : [],
      ),
      ...this.view.pieces.flatMap((piece) => (piece.hull ? craftOfPiece(piece, this.prizeOn(piece.id)) : [])),
    ]);
  }

  craft(id: string | undefined): Craft | undefined {
    return this.crafts.find((craft) => craft.id === id);
  }

  /** The others on its level. */
  around(craft: Craft): Craft[] {
    return this.crafts.filter(({ id, level }) => id !== craft.id && level === craft.level);
  }

  enemiesOf(craft: Craft): Craft[] {
    return this.around(craft).filter(({ side }) => side !== craft.side);
  }

  errandOf({ ship }: Craft): Errand | undefined {
    return ship && this.hints('errand').find(({ who }) => answersTo(ship, who));
  }

  /** Where it has to stay. An edge that its errand lets it cross is no limit. */
  boundsOf(craft: Craft): Region {
    const { ship } = craft;
    const hinted = ship && this.hints('bounds').find(({ who }) => answersTo(ship, who));
    const bounds = { ...(hinted?.region ?? inset(this.view.area, 0)) };
    for (const edge of this.errandOf(craft)?.exits ?? [])
      bounds[edge] = edge === 'left' || edge === 'bottom' ? -Infinity : Infinity;
    return bounds;
  }

  /** A number in [0, 1) that is always the same for this decision and key. It varies play where little is at stake. */
  whim(key: string): number {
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

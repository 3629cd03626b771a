import { isStressed, type Ship, tokensOn } from '../../core/index.js';
import { type ManeuverId, movedTo, rollPose } from '../../geometry/index.js';
import { isIonized } from '../../play/index.js';
import type { Arrival } from '../evaluator.js';
import { advance, isFlyable, type Move, moveOf, partway, roomAt, type Spot, spotAt, stressAfter } from '../moves.js';
import { sum } from '../situation.js';
import type { Fighter } from './fighter.js';
import { WORTHS } from './tuning.js';

/** A maneuver of next round. */
export interface Step {
  spot: Spot;
  cost: number;
  canAct: boolean;
}

/** Expected damage, with and without the attacker's tokens, against a defender with and without its own. */
export interface Shot {
  ready: number;
  bare: number;
  readyAtGuarded: number;
  bareAtGuarded: number;
}

/** What one place can expect to do to another. Each part is worked out when it is first wanted. */
export interface Prospect {
  shot: Shot | null | undefined;
  /** The damage to expect next round. */
  next: number | undefined;
}

/** The share of an obstacle's or a bomb's cost that is damage. The rest is a lost action, which is counted apart. */
const DAMAGE_SHARE = 0.75;
const RED = 0.25;
const BOOSTS: ManeuverId[] = ['1-straight', '1-bank-left', '1-bank-right'];

/** Of the maneuvers that go much the same way, only one is imagined for next round. */
const wayOf = ({ maneuver: { kind, side, speed } }: Move): string =>
  kind === 'straight' ? `${speed > 2}` : `${kind} ${side}`;

/** Somewhere that a ship may end the round's moves, and the state that it would be in. */
export class Place {
  /** By the other place's `id`. */
  readonly prospects: (Prospect | undefined)[] = [];
  /** The ship itself, were it here. */
  readonly body: Ship;
  readonly steps: Step[];
  /** All fighting aside. */
  readonly worth: number;
  private knownShifts?: Place[];

  private constructor(
    private readonly count: { places: number },
    readonly fighter: Fighter,
    readonly spot: Spot,
    readonly stress: number,
    /** Whether it has the tokens that it holds or that its action would give it. */
    readonly isReady: boolean,
    /** The damage to expect from obstacles and bombs. */
    readonly hurt: number,
    readonly canAttack: boolean,
    from: Spot,
    arrival: Arrival,
    readonly id = count.places++,
  ) {
    const { ship, evaluator, moves } = fighter;
    this.body = { ...ship, pose: { x: spot.x, y: spot.y, heading: spot.heading } };
    const steps = this.nextSteps();
    this.steps = [...new Map(steps.map((step) => [step.way, step])).values()];
    const hemmedIn = sum(steps.map(({ rocks }) => rocks)) / steps.length;
    this.worth =
      evaluator.worthOfStanding(from, spot, stress, arrival) -
      WORTHS.hemmedIn * hemmedIn +
      (moves.length > 0 && isReady ? WORTHS.action : 0);
  }

  /** Where it is now. */
  static of(count: { places: number }, fighter: Fighter): Place {
    const { ship, unit, evaluator } = fighter;
    const spot = spotAt(ship.pose);
    const { cost, cannotAttack } = evaluator.terrain.contact(spot, spot);
    const arrival = { canAct: spot.x === unit.spot.x && spot.y === unit.spot.y };
    const hurt = ship.fixture ? 0 : DAMAGE_SHARE * cost;
    return new Place(count, fighter, spot, tokensOn(ship, 'stress'), true, hurt, !cannotAttack, unit.spot, arrival);
  }

  /** Where a move from here ends, if it is stopped after this share of the way. */
  after(move: Move, share = 1): Place {
    const { fighter, spot: from } = this;
    const isWhole = share === 1;
    const spot = isWhole ? advance(from, move.end) : partway(from, move, share);
    const maneuver = isWhole ? move.maneuver : undefined;
    const contact = fighter.evaluator.terrain.contact(from, spot, maneuver);
    const stress = stressAfter(this.stress, move) + contact.stress;
    const canAct = isWhole && stress === 0 && !contact.losesAction;
    const hurt = DAMAGE_SHARE * contact.cost;
    return new Place(this.count, fighter, spot, stress, canAct, hurt, !contact.cannotAttack, from, {
      maneuver,
      canAct,
    });
  }

  /** Where its action could boost or roll it to. */
  get shifts(): Place[] {
    if (this.knownShifts) return this.knownShifts;
    const { fighter, spot: from } = this;
    const { box } = fighter.unit;
    const { terrain, flyer } = fighter.evaluator;
    const boosts = fighter.bar.includes('boost') ? BOOSTS : [];
    const rolls = fighter.bar.includes('barrel-roll') ? (['left', 'right'] as const) : [];
    const spots = [
      ...boosts.map((id) => advance(from, moveOf(box, id, 'white').end)),
      ...rolls.map((side) => spotAt(rollPose(movedTo(box, from), { side, speed: 1 }, 0))),
    ];
    return (this.knownShifts = spots
      .filter((spot) => roomAt(box, spot, flyer.bounds) > 0 && terrain.roughCost(from, spot) === 0)
      .map(
        (spot) =>
          new Place(this.count, fighter, spot, 0, fighter.actions > 1, this.hurt, true, from, { canAct: false }),
      ));
  }

  /** The dearest first, and of those the fastest. */
  private nextSteps(): (Step & { way: string; rocks: number })[] {
    const { fighter, spot: from, stress } = this;
    const { ship, unit, evaluator } = fighter;
    const drifts = isIonized(ship) && fighter.moves.length === 0;
    const steps = (drifts ? [moveOf(unit.box, '1-straight', 'white')] : fighter.dial).flatMap((move) => {
      const spot = advance(from, move.end);
      if (!isFlyable(move, stress) || roomAt(unit.box, spot, evaluator.flyer.bounds) < 0) return [];
      const rocks = evaluator.terrain.roughCost(from, spot);
      const isStressedThen = stressAfter(stress, move) > 0;
      const cost = rocks + RED * Number(isStressedThen) + 0.001 * move.maneuver.speed;
      return { spot, cost, canAct: !isStressedThen && rocks === 0, way: wayOf(move), rocks };
    });
    const staying = { spot: from, cost: 0, canAct: !isStressed(ship), way: '', rocks: 0 };
    return steps.length > 0 ? steps.sort((a, b) => b.cost - a.cost) : [staying];
  }
}

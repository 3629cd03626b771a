// Next round between two ships, as a small game in which each picks a maneuver without knowing the other's.
import { advance, spotAt } from '../moves.js';
import type { Unit } from '../unit.js';
import { type CombatTokens, damageFrom } from '../weapons.js';
import type { Place } from './place.js';

/** The damage that one ship can expect to do to another ahead of it, beside it and behind it, by the gap between them. */
export interface Reach {
  front: number[];
  side: number[];
  rear: number[];
  /** From the centres to the edges of both bases. */
  bases: number;
  /** Widens the arc, as the target need only have a corner in it. */
  targetRadius: number;
  /** What facing the target from too far off is worth, for the rounds after the next. */
  promise: number;
  isAllRound: boolean;
}

const STEP = 20;
const STEPS = 28;
const TEMPERATURE = 0.3;
/** Without an action, a ship does this much of its damage, and takes this much more. */
const [WEAKER, FRAILER] = [0.72, 1.2];
const PROMISE = 0.22;
const ORIGIN = spotAt({ x: 0, y: 0, heading: 0 });

export function reachOf(unit: Unit, target: Unit): Reach {
  const tokens = (locks: string[]): CombatTokens => ({ focus: true, evade: false, locks });
  const toward = (heading: number): number[] => {
    const [near, far] = [heading === 90 ? unit.box.halfWidth : unit.box.halfLength, target.box.halfLength];
    const byRange = [50, 150, 250, 350, 450].map((gap) => {
      const there = advance(spotAt({ x: 0, y: 0, heading }), { ...ORIGIN, y: near + gap + far });
      const damage = (locks: string[]): number => damageFrom(unit, ORIGIN, tokens(locks), target, there, tokens([]));
      return unit.guns.some(({ needs }) => needs === 'lock')
        ? 0.7 * damage([]) + 0.3 * damage([target.id])
        : damage([]);
    });
    const at = (gap: number): number => (gap < 0 ? 0 : (byRange[Math.floor(gap / 100)] ?? 0));
    // Neither ship will be just where it is imagined, so the edges of the range bands are blurred.
    return Array.from({ length: STEPS }, (_, step) => {
      const gap = (step - 0.5) * STEP;
      return (at(gap - 25) + 2 * at(gap) + at(gap + 25)) / 4;
    });
  };
  const [front, side, rear] = [toward(0), toward(90), toward(180)];
  return {
    front,
    side,
    rear,
    bases: 1.15 * (unit.box.halfLength + target.box.halfLength),
    targetRadius: 0.8 * target.box.halfLength,
    promise: PROMISE * Math.max(...front, ...side),
    isAllRound: side.some((damage) => damage > 0),
  };
}

const clamped = (share: number): number => (share < 0 ? 0 : share > 1 ? 1 : share);

/** `ahead` is the cosine of the target's bearing. */
function damageAt(reach: Reach, distance: number, ahead: number, nearness: number): number {
  const aim = (1 + ahead) / 2;
  const promise = reach.promise * nearness * (reach.isAllRound ? 0.7 + 0.3 * aim : aim * aim);
  const step = Math.max(0, Math.floor((distance - reach.bases) / STEP) + 1);
  if (step >= STEPS) return promise;
  const inArc = clamped(0.5 + 4 * (Math.abs(ahead) - 0.755 + reach.targetRadius / distance));
  return promise + inArc * ((ahead > 0 ? reach.front : reach.rear)[step] ?? 0) + (1 - inArc) * (reach.side[step] ?? 0);
}

const MOST_STEPS = 20;
const [DEALT, TAKEN] = [new Float64Array(MOST_STEPS ** 2), new Float64Array(MOST_STEPS ** 2)];
const [OWN, THEIRS] = [new Float64Array(MOST_STEPS), new Float64Array(MOST_STEPS)];
const [OWN_GAINS, THEIR_GAINS] = [new Float64Array(MOST_STEPS), new Float64Array(MOST_STEPS)];

/** Moves a ship's chances this share of the way toward the maneuvers that gain the most. */
function lean(chances: Float64Array, gains: Float64Array, count: number, share: number): void {
  let [top, total] = [-Infinity, 0];
  for (let step = 0; step < count; step++) top = Math.max(top, gains[step] ?? 0);
  for (let step = 0; step < count; step++) total += gains[step] = Math.exp(((gains[step] ?? 0) - top) / TEMPERATURE);
  for (let step = 0; step < count; step++)
    chances[step] = (1 - share) * (chances[step] ?? 0) + (share * (gains[step] ?? 0)) / total;
}

/** The damage that each can expect to do to the other. */
export function duel(own: Place, other: Place, ownReach: Reach, theirReach: Reach): { dealt: number; taken: number } {
  const [rows, columns] = [own.steps.length, other.steps.length];
  let cell = 0;
  for (const { spot: a, canAct } of own.steps) {
    for (const { spot: b, canAct: theyAct } of other.steps) {
      const dx = b.x - a.x;
      const dy = b.y - a.y;
      const distance = Math.sqrt(dx * dx + dy * dy) + 1e-6;
      const beyond = Math.max(0, distance - 220) / 300;
      const nearness = 1 / (1 + beyond * beyond);
      const dealt = damageAt(ownReach, distance, (dx * a.sin + dy * a.cos) / distance, nearness);
      const taken = damageAt(theirReach, distance, -(dx * b.sin + dy * b.cos) / distance, nearness);
      DEALT[cell] = dealt * (canAct ? 1 : WEAKER) * (theyAct ? 1 : FRAILER);
      TAKEN[cell++] = taken * (theyAct ? 1 : WEAKER) * (canAct ? 1 : FRAILER);
    }
  }
  const [ownWorth, theirWorth] = [own.fighter.unit.worth, other.fighter.unit.worth];
  OWN.fill(1 / rows, 0, rows);
  THEIRS.fill(1 / columns, 0, columns);
  for (const share of [1, 0.5]) {
    for (let column = 0; column < columns; column++) THEIR_GAINS[column] = -(other.steps[column]?.cost ?? 0);
    for (let row = 0; row < rows; row++) {
      let gain = -(own.steps[row]?.cost ?? 0);
      for (let column = 0; column < columns; column++) {
        const lead =
          theirWorth * (DEALT[row * columns + column] ?? 0) - ownWorth * (TAKEN[row * columns + column] ?? 0);
        gain += lead * (THEIRS[column] ?? 0);
        THEIR_GAINS[column] = (THEIR_GAINS[column] ?? 0) - lead * (OWN[row] ?? 0);
      }
      OWN_GAINS[row] = gain;
    }
    lean(OWN, OWN_GAINS, rows, share);
    lean(THEIRS, THEIR_GAINS, columns, share);
  }
  let [dealt, taken] = [0, 0];
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      const chance = (OWN[row] ?? 0) * (THEIRS[column] ?? 0);
      dealt += chance * (DEALT[row * columns + column] ?? 0);
      taken += chance * (TAKEN[row * columns + column] ?? 0);
    }
  }
  return { dealt, taken };
}

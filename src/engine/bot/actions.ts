import type { Option, Quadrant } from '../core/index.js';
import { worthOfAbility } from './abilities.js';
import { worthOfDamaging } from './attacks.js';

import { gapOf, traitOf, typeOf, type Unit } from './unit.js';
import { rateReposition, worthOfPlace } from './flying.js';
import { isYetToMove } from './forecast.js';
import { type CombatTokens, gunsOf } from './weapons.js';
import { facing } from './moves.js';
import { Evaluator } from './evaluator.js';
import { type Pausable, type Rated, type Situation, sum } from './situation.js';

/** A card's action that the bot knows nothing more of is taken when nothing else is of use. */
const UNKNOWN_ACTION = 0.08;
/** Having a lock for a later round. */
const LOCK_IN_HAND = 0.12;
/** A move has to be clearly better, since it rests on guesses about others' moves. */
const MOVE_MARGIN = 0.08;

/** What a token adds to this round's attack, and to its defense. */
function gains(evaluator: Evaluator, change: Partial<CombatTokens>): { attack: number; defense: number } {
  const { spot, combatTokens } = evaluator.unit;
  const changed = { ...combatTokens, ...change };
  return {
    attack: evaluator.fight.offense(spot, changed) - evaluator.fight.offense(spot, combatTokens),
    defense: evaluator.fight.threat(spot, combatTokens) - evaluator.fight.threat(spot, changed),
  };
}

function worthOfLock(evaluator: Evaluator, target: Unit | undefined): number {
  const { unit, situation } = evaluator;
  if (!target || unit.combatTokens.locks.includes(target.id)) return -1;
  const inHand = LOCK_IN_HAND * (unit.guns.some(({ needs }) => needs === 'lock') ? 2 : 1);
  const ahead = 1 + facing(unit.spot, target.spot) / 2;
  const later =
    unit.combatTokens.locks.length > 0 ? 0 : inHand * ahead * Math.min(1, worthOfDamaging(situation, target));
  return gains(evaluator, { locks: [target.id] }).attack + later;
}

function worthOfReinforcing({ unit, situation }: Evaluator, end: string | undefined): number {
  const attackers = situation.enemiesOf(unit).filter((enemy) => enemy.guns.length > 0 && gapOf(unit, enemy) < 320);
  return 0.05 + 0.5 * sum(attackers.map(({ spot }) => Number(facing(unit.spot, spot) > 0 === (end === 'fore'))));
}

function* worthOfRotating(evaluator: Evaluator, mobileArc: Quadrant): Pausable<number> {
  const { situation, unit } = evaluator;
  if (!unit.ship) return 0;
  const turned = yield* Evaluator.of(situation, {
    ...unit,
    guns: gunsOf(situation.rulebook, { ...unit.ship, mobileArc }, typeOf(unit.ship)),
  });
  return turned.fight.offense(unit.spot, unit.combatTokens) - evaluator.fight.offense(unit.spot, unit.combatTokens);
}

function worthOfAction(evaluator: Evaluator, option: Option): number {
  const { situation, unit } = evaluator;
  const { spot, combatTokens, ship } = unit;
  if (option.id === 'pass') return 0;
  const target = situation.unit(option.target);
  switch (option.purpose) {
    case 'focus': {
      const { attack, defense } = gains(evaluator, { focus: true });
      // A focus token can be spent on attack or on defense, but not on both.
      return 0.03 + Math.max(attack, defense) + 0.5 * Math.min(attack, defense);
    }
    case 'evade':
      return 0.02 + 0.95 * gains(evaluator, { evade: true }).defense;
    case 'target-lock':
      return worthOfLock(evaluator, target);
    case 'cloak':
      return 0.05 + 0.6 * evaluator.fight.threat(spot, combatTokens) - evaluator.fight.offense(spot, combatTokens);
    case 'reinforce':
      return worthOfReinforcing(evaluator, option.section);
    case 'recover':
      return Math.min(ship?.energy ?? 0, (ship?.maxShields ?? 0) - (ship?.shields ?? 0)) * 0.7 - 0.1;
    case 'reload':
      return (
        (ship?.upgrades.some(({ discarded }) => discarded) ? 0.3 : -1) - evaluator.fight.offense(spot, combatTokens)
      );
    case 'coordinate':
    case 'jam':
      return target && target.stress === 0 ? 0.15 + 0.05 * target.worth : 0.01;
    default:
      return worthOfAbility(evaluator, option) ?? UNKNOWN_ACTION + 0.01 * Math.abs(worthOfDamaging(situation, target));
  }
}

export function* rateActions(situation: Situation, unit: Unit): Pausable<Rated[]> {
  const { options } = situation.decision;
  const evaluator = yield* Evaluator.of(situation, unit);
  // A view does not say whether a revealed dial has been flown. If the ship can only roll, it has not.
  const rollsFirst =
    traitOf(unit, 'rollsAfterReveal') === true && options.every(({ purpose }) => purpose === 'barrel-roll');
  const beforeDial = rollsFirst || isYetToMove(situation, unit);
  const staying = options.some(({ pose }) => pose) ? worthOfPlace(evaluator, unit.spot, beforeDial) : 0;
  const picks: Rated[] = [];
  for (const option of options) {
    if (option.pose) {
      const pick = yield* rateReposition(evaluator, option, staying, beforeDial);
      const disarmed = option.costs?.includes('weapons-disabled')
        ? evaluator.fight.offense(unit.spot, unit.combatTokens) + 0.5
        : 0;
      picks.push({ ...pick, worth: pick.worth - MOVE_MARGIN - disarmed - (option.difficulty === 'red' ? 0.5 : 0) });
    } else if (option.arc) {
      picks.push({ option, worth: yield* worthOfRotating(evaluator, option.arc) });
    } else {
      picks.push({ option, worth: worthOfAction(evaluator, option) });
    }
    yield;
  }
  return picks;
}

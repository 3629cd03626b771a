import type { Option, Quadrant } from '../core/index.js';
import { worthOfAbility } from './abilities.js';
import { stakeIn } from './attacks.js';

import { type Craft, gapOf, traitOf, typeOf } from './craft.js';
import { rateReposition, worthOfPlace } from './flying.js';
import { isYetToMove } from './forecast.js';
import { gunsOf, type Kit } from './gunnery.js';
import { facing } from './moves.js';
import { Pilot } from './pilot.js';
import { type Rated, type Scene, sum, type Thought } from './scene.js';

/** A card's action that the bot knows nothing more of is taken when nothing else is of use. */
const IDLE = 0.08;
/** Having a lock for a later round. */
const LOCK_IN_HAND = 0.12;
/** A move has to be clearly better, since it rests on guesses about others' moves. */
const UNREST = 0.08;

/** What a token adds to this round's attack, and to its defense. */
function gains(pilot: Pilot, change: Partial<Kit>): { attack: number; defense: number } {
  const { spot, kit } = pilot.craft;
  const changed = { ...kit, ...change };
  return {
    attack: pilot.fight.offense(spot, changed) - pilot.fight.offense(spot, kit),
    defense: pilot.fight.threat(spot, kit) - pilot.fight.threat(spot, changed),
  };
}

function worthOfLock(pilot: Pilot, target: Craft | undefined): number {
  const { craft, scene } = pilot;
  if (!target || craft.kit.locks.includes(target.id)) return -1;
  const inHand = LOCK_IN_HAND * (craft.guns.some(({ needs }) => needs === 'lock') ? 2 : 1);
  const ahead = 1 + facing(craft.spot, target.spot) / 2;
  const later = craft.kit.locks.length > 0 ? 0 : inHand * ahead * Math.min(1, stakeIn(scene, target));
  return gains(pilot, { locks: [target.id] }).attack + later;
}

function worthOfReinforcing({ craft, scene }: Pilot, end: string | undefined): number {
  const attackers = scene.enemiesOf(craft).filter((enemy) => enemy.guns.length > 0 && gapOf(craft, enemy) < 320);
  return 0.05 + 0.5 * sum(attackers.map(({ spot }) => Number(facing(craft.spot, spot) > 0 === (end === 'fore'))));
}

function* worthOfRotating(pilot: Pilot, mobileArc: Quadrant): Thought<number> {
  const { scene, craft } = pilot;
  if (!craft.ship) return 0;
  const turned = yield* Pilot.of(scene, {
    ...craft,
    guns: gunsOf(scene.rulebook, { ...craft.ship, mobileArc }, typeOf(craft.ship)),
  });
  return turned.fight.offense(craft.spot, craft.kit) - pilot.fight.offense(craft.spot, craft.kit);
}

function worthOfAction(pilot: Pilot, option: Option): number {
  const { scene, craft } = pilot;
  const { spot, kit, ship } = craft;
  if (option.id === 'pass') return 0;
  const target = scene.craft(option.target);
  switch (option.purpose) {
    case 'focus': {
      const { attack, defense } = gains(pilot, { focus: true });
      // One token serves for one or the other.
      return 0.03 + Math.max(attack, defense) + 0.5 * Math.min(attack, defense);
    }
    case 'evade':
      return 0.02 + 0.95 * gains(pilot, { evade: true }).defense;
    case 'target-lock':
      return worthOfLock(pilot, target);
    case 'cloak':
      return 0.05 + 0.6 * pilot.fight.threat(spot, kit) - pilot.fight.offense(spot, kit);
    case 'reinforce':
      return worthOfReinforcing(pilot, option.section);
    case 'recover':
      return Math.min(ship?.energy ?? 0, (ship?.maxShields ?? 0) - (ship?.shields ?? 0)) * 0.7 - 0.1;
    case 'reload':
      return (ship?.upgrades.some(({ discarded }) => discarded) ? 0.3 : -1) - pilot.fight.offense(spot, kit);
    case 'coordinate':
    case 'jam':
      return target && target.stress === 0 ? 0.15 + 0.05 * target.worth : 0.01;
    default:
      return worthOfAbility(pilot, option) ?? IDLE + 0.01 * Math.abs(stakeIn(scene, target));
  }
}

export function* rateActions(scene: Scene, craft: Craft): Thought<Rated[]> {
  const { options } = scene.decision;
  const pilot = yield* Pilot.of(scene, craft);
  // The view cannot tell a revealed dial from a flown one, but a roll with no alternative comes between the two.
  const rollsFirst =
    traitOf(craft, 'rollsAfterReveal') === true && options.every(({ purpose }) => purpose === 'barrel-roll');
  const beforeDial = rollsFirst || isYetToMove(scene, craft);
  const staying = options.some(({ pose }) => pose) ? worthOfPlace(pilot, craft.spot, beforeDial) : 0;
  const picks: Rated[] = [];
  for (const option of options) {
    if (option.pose) {
      const pick = yield* rateReposition(pilot, option, staying, beforeDial);
      const disarmed = option.costs?.includes('weapons-disabled')
        ? pilot.fight.offense(craft.spot, craft.kit) + 0.5
        : 0;
      picks.push({ ...pick, worth: pick.worth - UNREST - disarmed - (option.difficulty === 'red' ? 0.5 : 0) });
    } else if (option.arc) {
      picks.push({ option, worth: yield* worthOfRotating(pilot, option.arc) });
    } else {
      picks.push({ option, worth: worthOfAction(pilot, option) });
    }
    yield;
  }
  return picks;
}

// Why a ship has no shot at a target, or none at all.
import { forbiddenBy, type Game, type Hindrance, lossTo, type Missing, type Ship } from '../../core/index.js';
import type { End } from '../../geometry/index.js';
import { canInteract, hostileShips, OUT_OF_REACH, rangeBetween, targetsOf } from '../table.js';
import type { Aim, Shot } from './shot.js';
import {
  type AttackLimits,
  hindranceToAttacking,
  isWithinLimits,
  sectionsToAimAt,
  shotAt,
  shotsInSight,
  weaponsWithin,
} from './shots.js';
import { cardOfWeapon, weaponsOf } from './weapons.js';

export const shotLabel = ({ weapon, target }: Aim, section?: End): string =>
  `${weapon.name} at ${target.name}${section ? ` (${section})` : ''}`;

const isAt = (shot: Shot, { weapon, target }: Aim, section?: End): boolean =>
  shot.weapon.id === weapon.id && shot.target === target && shot.section === section;

const banOn = (game: Game, ship: Ship): Hindrance | undefined =>
  hindranceToAttacking(game, ship) ?? forbiddenBy(game.whoHolds('wastesAttack', ship));

function hindranceTo(game: Game, ship: Ship, aim: Aim, limits: AttackLimits, section?: End): Hindrance {
  const { target } = aim;
  if (!canInteract(game, ship, target)) return OUT_OF_REACH;
  const barred = game.whoMakes('attackTargets', ship, targetsOf(game, ship), (targets) => !targets.includes(target));
  if (barred) return { reason: 'forbidden', by: barred };
  const shot = shotAt(game, ship, aim, limits.arcs, section);
  if ('reason' in shot)
    return shot.reason === 'out-of-range' ? { ...shot, range: shot.range ?? rangeBetween(ship, target) } : shot;
  const isGone = (shots: Shot[]): boolean => !shots.some((other) => isAt(other, aim, section));
  return (
    banOn(game, ship) ?? {
      reason: 'forbidden',
      by: game.whoMakes('shots', ship, shotsInSight(game, ship, limits), isGone),
    }
  );
}

/** Each weapon at each enemy, unless that is among `shots`. */
export function missingShots(game: Game, ship: Ship, shots: readonly Shot[], limits: AttackLimits): Missing[] {
  const targets = hostileShips(game, ship).filter((target) => isWithinLimits(target, limits));
  const aims = weaponsWithin(game, ship, limits).flatMap((weapon) => targets.map((target) => ({ weapon, target })));
  return aims.flatMap((aim) =>
    sectionsToAimAt(ship, aim)
      .filter((section) => !shots.some((shot) => isAt(shot, aim, section)))
      .map((section) => ({
        id: `${aim.weapon.id}:${aim.target.id}${section ? `:${section}` : ''}`,
        label: shotLabel(aim, section),
        source: cardOfWeapon(ship, aim.weapon),
        target: aim.target.id,
        ...hindranceTo(game, ship, aim, limits, section),
      })),
  );
}

/** Tells why an armed ship makes no attack in its turn. */
export function loseAttack(game: Game, ship: Ship): undefined {
  if (ship.round.fired || weaponsOf(game, ship).length === 0) return;
  game.emit('attack-lost', { ship: ship.id, ...lossTo(game, banOn(game, ship) ?? { reason: 'no-target' }) });
}

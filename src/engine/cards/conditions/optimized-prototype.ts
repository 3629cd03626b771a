import type { Context, Ship } from '../../core/index.js';
import { changeShields } from '../../play/index.js';
import {
  all,
  condition,
  forOneResult,
  isEquippedWith,
  mayLockOn,
  plus,
  shipsAt,
  withPrimary,
} from '../vocabulary/index.js';

const krennicNear = (context: Context<unknown>): Ship | undefined =>
  shipsAt(context, 'friendly', 1, 2).find((ship) => isEquippedWith(ship, 'directorkrennic'));

export const optimizedPrototype = condition('optimizedprototype', {
  shieldValue: plus(1),
  modifyAttack: forOneResult('any', {
    limit: 'round',
    when: all(withPrimary, ({ defender }) => defender.shields > 0),
    do: ({ defender }) => changeShields({ ship: defender.id, by: -1 }),
  }),
  afterAttacking: mayLockOn(({ defender }) => defender, {
    label: 'lock the defender',
    when: all(withPrimary, (context) => krennicNear(context) !== undefined),
    decidedBy: (context) => krennicNear(context) ?? context.self,
  }),
});

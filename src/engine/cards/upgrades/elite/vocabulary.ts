import type { Context, Ship } from '../../../core/index.js';
import { skillOf } from '../../../play/index.js';

export const differsInSkill = (ship: Ship, { game, self }: Context<unknown>): boolean =>
  skillOf(game, ship) !== skillOf(game, self);

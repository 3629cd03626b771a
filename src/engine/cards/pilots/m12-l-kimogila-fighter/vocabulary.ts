import { Context, type Ship } from '../../../core/index.js';
import { isInArc } from '../../vocabulary/index.js';

export const isInBullseye = (ship: Ship, { self }: Context<unknown>): boolean =>
  ship.side !== self.side && isInArc(self, ship, [1, 3], ['bullseye']);

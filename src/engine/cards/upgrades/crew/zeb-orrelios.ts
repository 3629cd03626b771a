import type { Context, Ship } from '../../../core/index.js';
import { isInArc, upgrade } from '../../vocabulary/index.js';

const partsFrom = ({ game: { state }, self }: Context<unknown>, enemy: Ship): boolean =>
  state.phase === 'combat' &&
  (state.active === self.id || state.active === enemy.id) &&
  enemy.side !== self.side &&
  isInArc(self, enemy);

export const zebOrreliosCrew = upgrade('zeborrelios', {
  attacksWhileTouching: (context) => partsFrom(context, context.event.target),
  enemy: {
    attacksWhileTouching: (context) => context.event.target === context.self && partsFrom(context, context.subject),
  },
});

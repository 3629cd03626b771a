import { type Ability, Context, type EffectStep, type Json, type Ship } from '../../core/index.js';
import { pilotOf } from '../../play/index.js';
import { atOnce, squadShips } from '../vocabulary/index.js';

/** A position may state the condition without saying who assigned it. */
function thweekOf(context: Context<unknown>): Ship | undefined {
  const { by } = context.condition;
  return by ? context.game.ship(by) : squadShips(context, 'enemy').find((ship) => pilotOf(ship)?.xws === 'thweek');
}

/** What Thweek takes is kept in an effect of his own, since it outlasts the ship with the condition. */
export const giveToThweek = (start: EffectStep, taken: (context: Context<unknown>) => Json): Ability<unknown> =>
  atOnce({
    limit: 'game',
    quiet: true,
    offTable: true,
    decidedBy: (context) => thweekOf(context) ?? context.self,
    do: (context) => {
      const thweek = thweekOf(context);
      return thweek && start({ source: context.source, target: thweek.id, until: 'game', data: taken(context) });
    },
  });

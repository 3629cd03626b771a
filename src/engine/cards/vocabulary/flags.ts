import { type Call, type Context, effect, type Ship, type Span } from '../../core/index.js';

export const flagged = effect('flag', {});

/** Marks the ship for a span, so that another ability of this card can ask `isFlagged`. */
export const flag = ({ source }: Context<unknown>, ship: Ship, until: Span): Call =>
  flagged({ source, target: ship.id, until });

export const isFlagged = ({ game, source: own }: Context<unknown>, ship: Ship): boolean =>
  game.state.effects.some(
    ({ name, target, source }) =>
      name === 'flag' && target === ship.id && source.card === own.card && source.ship === own.ship,
  );

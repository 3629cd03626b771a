import { type Context, effect, endEffect, type Hooks } from '../../../core/index.js';
import { dockedTo, isPrimary } from '../../../play/index.js';
import { atOnce } from '../../vocabulary/index.js';

export function hasDockedShip({ game, self }: Context<unknown>): boolean {
  return dockedTo(game, self).length > 0;
}

/** "While you are docked". A ship off the table cannot reach another, so its text becomes an effect on the carrier. */
export function whileDocked(name: string, hooks: Hooks): Hooks {
  const lent = effect(name, {
    ...hooks,
    weapon: (weapon, context) =>
      isPrimary(weapon) && weapon.arcs !== 'any' && hasDockedShip(context)
        ? { ...weapon, arcs: [...weapon.arcs, 'special'] }
        : weapon,
    otherFriendly: {
      deployed: atOnce({
        quiet: true,
        when: ({ self, event }) => event.carrier === self.id,
        do: ({ source }) => endEffect({ uid: source.uid }),
      }),
    },
  });
  return {
    uses: [lent],
    docked: atOnce({
      offTable: true,
      quiet: true,
      do: ({ source, event }) => lent({ source, target: event.carrier, until: 'game' }),
    }),
  };
}

import { upgradeCard } from '../../../catalog/index.js';
import { all, discarding, may, remove, stressed, upgrade } from '../../vocabulary/index.js';

/** A card's action is named `card:<xws>`. */
function isOnTorpedoOrBomb(action: string): boolean {
  const slot = upgradeCard.find(action.split(':')[1] ?? '')?.slot;
  return slot === 'torpedo' || slot === 'bomb';
}

export const r4e1 = upgrade('r4e1', {
  actsWhileStressed: ({ event }) => isOnTorpedoOrBomb(event.name),
  afterAction: may({
    when: all(stressed, ({ event }) => event.stressed && isOnTorpedoOrBomb(event.action)),
    cost: discarding(),
    do: ({ self }) => remove(self, 'stress'),
  }),
});

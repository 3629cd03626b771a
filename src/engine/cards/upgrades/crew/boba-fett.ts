import { discardUpgrade, equippedOn } from '../../../play/index.js';
import {
  all,
  atOnce,
  attacking,
  chosenUpgrade,
  discarding,
  flag,
  isFlagged,
  may,
  upgrade,
  upgradeChoices,
} from '../../vocabulary/index.js';

export const bobaFettCrew = upgrade('bobafett', {
  anyShip: {
    // By the end of the attack, the card may have been turned down or discarded.
    damageCardDealt: atOnce({
      quiet: true,
      when: all(attacking, ({ event }) => event.faceUp),
      do: (context) => flag(context, context.subject, 'attack'),
    }),
  },
  afterAttacking: may({
    when: (context) => isFlagged(context, context.defender),
    choices: ({ defender }) => upgradeChoices(equippedOn(defender), 'discard'),
    cost: discarding(),
    do: ({ defender, choice }) =>
      discardUpgrade({ ship: defender.id, uid: chosenUpgrade(equippedOn(defender), choice) }),
  }),
});

import { isPrimary } from '../../../play/index.js';
import { all, atOnce, flag, isFlagged, type Predicate, upgrade } from '../../vocabulary/index.js';

const pinsOpponent: Predicate = ({ game: { attack }, self, subject }) =>
  attack !== null &&
  (attack.attacker === self.id
    ? isPrimary(attack.weapon) && subject.id === attack.defender
    : attack.defender === self.id && subject.id === attack.attacker);

export const hotshotCopilot = upgrade('hotshotcopilot', {
  anyShip: {
    mustSpendFocus: all(pinsOpponent, (context) => !isFlagged(context, context.subject)),
    // A token that pays for the weapon is spent before there is a defender.
    tokenSpent: atOnce({
      quiet: true,
      when: all(pinsOpponent, ({ event }) => event.token === 'focus' && event.purpose !== 'weapon'),
      do: (context) => flag(context, context.subject, 'exchange'),
    }),
  },
});

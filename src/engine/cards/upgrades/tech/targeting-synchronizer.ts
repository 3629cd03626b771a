import { attackUnderWay, paymentsFrom } from '../../../play/index.js';
import { isAtRange, upgrade } from '../../vocabulary/index.js';

export const targetingSynchronizer = upgrade('targetingsynchronizer', {
  otherFriendly: {
    payments: (payments, context) => {
      const { game, self, subject, event } = context;
      // A weapon's header and cost are weighed before its attack is under way.
      const isAttacking = ['header', 'weapon'].includes(event.purpose) || attackUnderWay(game)?.attacker === subject.id;
      const lends = event.token === 'target-lock' && event.purpose !== 'condition' && isAttacking;
      return lends && isAtRange(context, subject, 1, 2) ? [...payments, ...paymentsFrom(self, event)] : payments;
    },
  },
});

import { BOOST_OR_ROLL, freeAction, inArcAtRange, spendingLockOn, upgrade } from '../../vocabulary/index.js';

export const threatTracker = upgrade('threattracker', {
  enemy: {
    engaging: freeAction(
      { ...BOOST_OR_ROLL, bar: true },
      { when: inArcAtRange(1, 2), cost: spendingLockOn(({ subject }) => subject) },
    ),
  },
});

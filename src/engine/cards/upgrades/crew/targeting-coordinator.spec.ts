import { flyHuge, GR75, testCard, tieAt, xWingAt } from '../../../testing/index.js';
import { targetingCoordinator } from './targeting-coordinator.js';

testCard(targetingCoordinator, {
  'hands a friend a lock': () => {
    const match = flyHuge(`${GR75} targetingcoordinator`, '1-straight', { wingmen: [xWingAt(300, 200)] }).use(
      'card:targetingcoordinator:red-2',
    );
    expect([match.ship('red-2').locks, match.red.locks, match.red.energy]).toEqual([['blue-1'], [], 3]);
  },
  'is not offered with nothing to lock': () =>
    expect(
      flyHuge(`${GR75} targetingcoordinator`, '1-straight', {
        wingmen: [xWingAt(300, 200)],
        blue: [tieAt(1200, 200)],
      }).offers('card:targetingcoordinator:red-2'),
    ).toBe(false),
});

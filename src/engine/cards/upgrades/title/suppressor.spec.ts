import { choicesFor, flyHuge, GOZANTI, testCard, tieAt } from '../../../testing/index.js';
import { suppressor } from './suppressor.js';

testCard(suppressor, {
  'takes a token with a lock': () => {
    expect(
      flyHuge(`${GOZANTI} suppressor`, '1-straight', { blue: [tieAt(650, 200, 0, { locks: ['red-1'] })] })
        .use('target-lock:blue-1')
        .use('card:suppressor:target-lock:red-1').blue.locks,
    ).toEqual([]);
  },
  'is not asked when the ship has nothing to take': () =>
    expect(
      choicesFor(flyHuge(`${GOZANTI} suppressor`, '1-straight').use('target-lock:blue-1'), 'card:suppressor'),
    ).toEqual([]),
});

import { epic, GOZANTI, isDiscarded, testCard } from '../../../testing/index.js';
import { ordnanceTubes } from './ordnance-tubes.js';

testCard(ordnanceTubes, {
  'keeps the missile': () => {
    expect(
      isDiscarded(
        epic(`${GOZANTI} ordnancetubes homingmissiles`, { state: { locks: ['blue-1'] } })
          .attack({ weapon: 'homingmissiles' })
          .finishAttack(),
        'homingmissiles',
      ),
    ).toBe(false);
  },
});

import { flownBy, flyWith, isDiscarded, testCard } from '../../../testing/index.js';
import { burnoutSlam } from './burnout-slam.js';

testCard(burnoutSlam, {
  'allows one SLAM': () => {
    const match = flyWith('trandoshanslaver burnoutslam', '1-straight').use('slam:1-straight');
    expect([flownBy(match).length, isDiscarded(match, 'burnoutslam')]).toEqual([2, true]);
  },
  'outlasts other actions': () =>
    expect(
      isDiscarded(flyWith('trandoshanslaver burnoutslam', '1-straight').use('focus', { ship: 'red-1' }), 'burnoutslam'),
    ).toBe(false),
});

import { asteroidAt, flyWith, testCard } from '../../../testing/index.js';
import { advancedSlam } from './advanced-slam.js';

testCard(advancedSlam, {
  'gives a bar action after a SLAM': () => {
    const match = flyWith('wardensquadronpilot advancedslam connernet', '1-straight')
      .use('slam:1-straight')
      .choose('card:advancedslam');
    expect(match.options).toEqual(['focus', 'target-lock:blue-1']);
  },
  'not over an obstacle': () =>
    expect(
      flyWith('wardensquadronpilot advancedslam', '1-straight', { pieces: [asteroidAt(450, 470)] })
        .use('slam:1-straight')
        .offers('card:advancedslam'),
    ).toBe(false),
});

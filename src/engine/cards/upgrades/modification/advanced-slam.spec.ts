import { asteroidAt, flyWith, testCard } from '../../../testing/index.js';
import { advancedSlam } from './advanced-slam.js';

testCard(advancedSlam, {
  '[Later: Advanced SLAM] gives a bar action after a SLAM': () => {
    const match = flyWith('wardensquadronpilot advancedslam connernet', '1-straight')
      .use('slam:1-straight')
      .choose('card:advancedslam');
    expect(match.options).toEqual(['focus', 'target-lock:blue-1']);
  },
  '[FAQ: Advanced SLAM] not over an obstacle': () =>
    expect(
      flyWith('wardensquadronpilot advancedslam', '1-straight', { pieces: [asteroidAt(450, 470)] })
        .use('slam:1-straight')
        .offers('card:advancedslam'),
    ).toBe(false),
  '[FAQ: Advanced SLAM] a ship under the template does not stop it, and one at its end does': () =>
    expect(
      [515, 620].map((y) =>
        flyWith('wardensquadronpilot advancedslam', '3-straight', { blue: [['wedgeantilles', { at: [450, y] }]] })
          .use('slam:3-straight')
          .offers('card:advancedslam'),
      ),
    ).toEqual([true, false]),
  '[FAQ: Advanced SLAM] an obstacle under the template alone stops it': () =>
    expect(
      flyWith('wardensquadronpilot advancedslam', '3-straight', { pieces: [asteroidAt(450, 540)] })
        .use('slam:3-straight')
        .offers('card:advancedslam'),
    ).toBe(false),
});

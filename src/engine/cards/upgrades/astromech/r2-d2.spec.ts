import type { ManeuverId } from '../../../geometry/index.js';
import { flyWith, testCard } from '../../../testing/index.js';
import { r2d2 } from './r2-d2.js';

testCard(r2d2, {
  'recovers a shield after a green only': () => {
    const flown = (maneuver: ManeuverId) => flyWith('rookiepilot r2d2', maneuver, { state: { shields: 0 } });
    expect([flown('1-straight').use('card:r2d2').red.shields, flown('3-straight').offers('card:r2d2')]).toEqual([
      1,
      false,
    ]);
  },
});

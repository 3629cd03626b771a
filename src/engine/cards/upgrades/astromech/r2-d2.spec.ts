import type { ManeuverId } from '../../../geometry/index.js';
import { asteroidAt, flyWith, PARKED, testCard } from '../../../testing/index.js';
import { r2d2 } from './r2-d2.js';

testCard(r2d2, {
  'recovers a shield after a green only': () => {
    const flown = (maneuver: ManeuverId) => flyWith('rookiepilot r2d2', maneuver, { state: { shields: 0 } });
    expect([flown('1-straight').use('card:r2d2').red.shields, flown('3-straight').offers('card:r2d2')]).toEqual([
      1,
      false,
    ]);
  },
  '[FAQ: R2-D2 (Astromech)] comes after a mine, and before an obstacle or Anti-Pursuit Lasers': () => {
    const shieldsAfter = (spec) =>
      flyWith('rookiepilot r2d2', '2-straight', { state: { shields: 0 }, dice: 'hit', initiative: 'blue', ...spec })
        .use('card:r2d2')
        .to('combat').red.shields;
    expect(
      [
        { pieces: [{ kind: 'proximity-mine', pose: { x: 450, y: 380, heading: 0 } }] },
        { pieces: [asteroidAt(450, 370)] },
        { blue: [['omicrongrouppilot antipursuitlasers', { at: [450, 440] }]], dials: PARKED },
      ].map(shieldsAfter),
    ).toEqual([1, 0, 0]);
  },
});

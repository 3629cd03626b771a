import { flyWith, testCard } from '../../../testing/index.js';
import { kyleKatarnCrew } from './kyle-katarn.js';

testCard(kyleKatarnCrew, {
  'focuses when a stress goes': () =>
    expect(
      flyWith('rebeloperative kylekatarn', '1-straight', { state: { tokens: { stress: 1 } } }).use('card:kylekatarn')
        .red.tokens,
    ).toEqual({ focus: 1 }),
  'not on a green without one': () =>
    expect(flyWith('rebeloperative kylekatarn', '1-straight').offers('card:kylekatarn')).toBe(false),
});

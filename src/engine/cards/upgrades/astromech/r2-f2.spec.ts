import { flyWith, testCard } from '../../../testing/index.js';
import { r2f2 } from './r2-f2.js';

testCard(r2f2, {
  'adds agility for the round': () => {
    const match = flyWith('rookiepilot r2f2', '2-straight').use('card:r2f2');
    expect([match.red.agility, match.to('planning').red.agility]).toEqual([3, 2]);
  },
});

import { flyWith, testCard } from '../../../testing/index.js';
import { expose } from './expose.js';

testCard(expose, {
  'trades agility for attack for the round': () => {
    const match = flyWith('wedgeantilles expose', '2-straight').use('card:expose');
    expect([match.red.attack, match.red.agility, match.to('planning').red.attack]).toEqual([4, 1, 3]);
  },
});

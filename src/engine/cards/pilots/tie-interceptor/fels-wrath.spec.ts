import { defendWith, testCard } from '../../../testing/index.js';
import { felsWrath } from './fels-wrath.js';

testCard(felsWrath, {
  'fights on until the end of the Combat phase': () => {
    const match = defendWith('felswrath', { blue: ['wedgeantilles'], roll: 'hit hit hit' }).attack({ roll: 'hit' });
    expect([match.suffered('blue-1'), match.red.status]).toEqual([1, 'destroyed']);
  },
});

import { attackWith, testCard } from '../../../testing/index.js';
import { hanSoloCrew } from './han-solo.js';

testCard(hanSoloCrew, {
  'spends a lock as a focus token': () => {
    const match = attackWith('kashyyykdefender hansolo', { roll: 'focus focus', state: { locks: ['blue-1'] } }).use(
      'card:hansolo',
    );
    expect([match.suffered('blue-1'), match.red.locks]).toEqual([2, []]);
  },
  'needs the lock': () =>
    expect(attackWith('kashyyykdefender hansolo', { roll: 'focus' }).offers('card:hansolo')).toBe(false),
});

import { attackWith, testCard } from '../../../testing/index.js';
import { r4b11 } from './r4-b11.js';

testCard(r4b11, {
  'spends its lock to have defense dice rerolled': () => {
    const match = attackWith('syndicatethug r4b11', {
      state: { locks: ['blue-1'] },
      roll: 'hit',
      defense: 'evade evade',
    });
    expect([match.use('card:r4b11', { dice: '' }).suffered('blue-1'), match.red.locks]).toEqual([1, []]);
  },
  'needs the lock': () =>
    expect(attackWith('syndicatethug r4b11', { defense: 'evade' }).offers('card:r4b11')).toBe(false),
});

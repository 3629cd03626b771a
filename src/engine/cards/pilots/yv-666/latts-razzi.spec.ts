import { attackWith, diceCount, testCard } from '../../../testing/index.js';
import { lattsRazzi } from './latts-razzi.js';

testCard(lattsRazzi, {
  'spends her lock to lower the agility of a friend’s target': () =>
    expect(
      diceCount(
        attackWith('cartelspacer', { wingmen: [['lattsrazzi', { locks: ['blue-1'] }]] })
          .use('card:lattsrazzi')
          .finishAttack(),
        'defense',
      ),
    ).toBe(2),
  'needs the lock': () => expect(attackWith('lattsrazzi').offers('card:lattsrazzi')).toBe(false),
});

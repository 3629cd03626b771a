import { LOCKED } from '../../../testing/cards/states.js';
import { attackWith, diceCount, fireLocked, rollSizes, testCard } from '../../../testing/index.js';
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
  '[FAQ: Latts Razzi] lowers it for the first half of a double attack only': () =>
    expect(
      rollSizes(
        fireLocked('binayrepirate clustermissiles', { wingmen: [['lattsrazzi', LOCKED]] })
          .use('card:lattsrazzi')
          .finishAttack(),
        'defense',
      ),
    ).toEqual([2, 3]),
  'cannot spend the lock that pays for her own missile': () =>
    expect(fireLocked('lattsrazzi concussionmissiles').offers('card:lattsrazzi')).toBe(false),
});

import { table, testCard } from '../../../testing/index.js';
import { wedgeAntilles } from './wedge-antilles.js';

testCard(wedgeAntilles, {
  'leaves an Academy Pilot two defense dice': () =>
    expect(
      table({ red: ['wedgeantilles'] })
        .attack()
        .results('defense'),
    ).toBe('blank blank'),
  'cannot take away the range bonus': () => {
    expect(
      table({ red: ['wedgeantilles'], blue: ['patrolleader'], range: 3 }).option('primary:blue-1').defenseDice,
    ).toBe(1);
  },
  'does nothing for a wingman': () =>
    expect(table({ red: ['wedgeantilles', 'rookiepilot'] }).option('primary:blue-1', 'red-2').defenseDice).toBe(3),
});

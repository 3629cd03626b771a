import { attackWith, diceCount, ON_THE_TAIL, testCard } from '../../../testing/index.js';
import { finn } from './finn.js';

testCard(finn, {
  'adds a blank, which can be rerolled': () => {
    const match = attackWith('kashyyykdefender finn', { state: { locks: ['blue-1'] } })
      .use('card:finn')
      .use('target-lock', { input: [3], dice: 'hit' });
    expect(match.results('attack')).toBe('blank blank blank hit');
  },
  'adds one when defending': () =>
    expect(diceCount(attackWith('kashyyykdefender finn', { by: 'blue-1' }).use('card:finn'), 'defense')).toBe(2),
  'needs the enemy in arc': () =>
    expect(attackWith('kashyyykdefender finn', { by: 'blue-1', blue: ON_THE_TAIL }).offers('card:finn')).toBe(false),
});

import { attackWith, flyWith, testCard } from '../../../testing/index.js';
import { marksmanship } from './marksmanship.js';

testCard(marksmanship, {
  '[FAQ: Marksmanship] turns one focus to a crit and the rest to hits': () =>
    expect(
      flyWith('wedgeantilles marksmanship', '2-straight')
        .use('card:marksmanship')
        .attack({ roll: 'focus focus focus' })
        .choose('card:marksmanship')
        .results('attack'),
    ).toBe('crit hit hit'),
  'does nothing without the action': () =>
    expect(attackWith('wedgeantilles marksmanship', { roll: 'focus' }).offers('card:marksmanship')).toBe(false),
  '[FAQ: Marksmanship] serves each attack of the round, and a lone focus result becomes the crit': () => {
    const match = flyWith('hansolo marksmanship gunner', '2-straight')
      .use('card:marksmanship')
      .attack({ roll: 'focus', defense: 'evade' });
    expect(
      match
        .use('card:marksmanship')
        .use('card:gunner')
        .attack({ roll: 'focus' })
        .use('card:marksmanship')
        .results('attack'),
    ).toMatch(/^crit blank/);
  },
});

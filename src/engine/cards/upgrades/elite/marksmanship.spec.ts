import { attackWith, flyWith, testCard } from '../../../testing/index.js';
import { marksmanship } from './marksmanship.js';

testCard(marksmanship, {
  'turns one focus to a crit and the rest to hits': () =>
    expect(
      flyWith('wedgeantilles marksmanship', '2-straight')
        .use('card:marksmanship')
        .attack({ roll: 'focus focus focus' })
        .choose('card:marksmanship')
        .results('attack'),
    ).toBe('crit hit hit'),
  'does nothing without the action': () =>
    expect(attackWith('wedgeantilles marksmanship', { roll: 'focus' }).offers('card:marksmanship')).toBe(false),
});

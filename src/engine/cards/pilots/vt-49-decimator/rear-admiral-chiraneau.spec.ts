import { attackWith, testCard } from '../../../testing/index.js';
import { rearAdmiralChiraneau } from './rear-admiral-chiraneau.js';

testCard(rearAdmiralChiraneau, {
  'turns a focus into a crit': () =>
    expect(
      attackWith('rearadmiralchiraneau', { roll: 'focus focus' }).use('card:rearadmiralchiraneau').results('attack'),
    ).toBe('crit focus blank'),
  'does not at Range 3': () =>
    expect(attackWith('rearadmiralchiraneau', { range: 3, roll: 'focus' }).offers('card:rearadmiralchiraneau')).toBe(
      false,
    ),
});

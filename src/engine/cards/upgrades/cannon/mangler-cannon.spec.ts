import { attackWith, testCard } from '../../../testing/index.js';
import { manglerCannon } from './mangler-cannon.js';

testCard(manglerCannon, {
  'turns a hit into a crit': () =>
    expect(
      attackWith('bluesquadronpilot manglercannon', { weapon: 'manglercannon', roll: 'hit hit' })
        .use('card:manglercannon')
        .results('attack'),
    ).toBe('crit hit blank'),
  'does not help the primary weapon': () =>
    expect(
      attackWith('bluesquadronpilot manglercannon', { weapon: 'manglercannon', weapon: 'primary', roll: 'hit' }).offers(
        'card:manglercannon',
      ),
    ).toBe(false),
});

import { attackWith, testCard } from '../../../testing/index.js';
import { howlrunner } from './howlrunner.js';

testCard(howlrunner, {
  'lets a friend at Range 1 reroll a die': () =>
    expect(
      attackWith('academypilot', { wingmen: ['howlrunner'] })
        .use('card:howlrunner', { dice: 'hit' })
        .results('attack'),
    ).toBe('hit blank'),
  'does nothing for herself': () => expect(attackWith('howlrunner').offers('card:howlrunner')).toBe(false),
});

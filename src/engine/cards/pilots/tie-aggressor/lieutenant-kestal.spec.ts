import { attackWith, testCard } from '../../../testing/index.js';
import { lieutenantKestal } from './lieutenant-kestal.js';

testCard(lieutenantKestal, {
  'cancels the defender’s blanks and focuses': () =>
    expect(
      attackWith('lieutenantkestal', { state: { tokens: { focus: 1 } }, defense: 'focus evade blank' })
        .use('card:lieutenantkestal')
        .results('defense'),
    ).toBe('evade'),
  'needs a focus token': () => expect(attackWith('lieutenantkestal').offers('card:lieutenantkestal')).toBe(false),
});

import { attackWith, testCard } from '../../../testing/index.js';
import { colonelVessery } from './colonel-vessery.js';

testCard(colonelVessery, {
  'locks a defender that is already locked, in time to use it': () =>
    expect(
      attackWith('colonelvessery', { wingmen: [['academypilot', { locks: ['blue-1'] }]] }).use('card:colonelvessery')
        .options,
    ).toContain('target-lock'),
  'locks no other': () => expect(attackWith('colonelvessery').offers('card:colonelvessery')).toBe(false),
});

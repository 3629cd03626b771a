import { LOCKED } from '../../../testing/cards/states.js';
import { attackWith, fireLocked, testCard } from '../../../testing/index.js';
import { colonelVessery } from './colonel-vessery.js';

testCard(colonelVessery, {
  'locks a defender that is already locked, in time to use it': () =>
    expect(
      attackWith('colonelvessery', { wingmen: [['academypilot', { locks: ['blue-1'] }]] }).use('card:colonelvessery')
        .options,
    ).toContain('target-lock'),
  'locks no other': () => expect(attackWith('colonelvessery').offers('card:colonelvessery')).toBe(false),
  '[FAQ: Colonel Vessery] replaces the lock that fired his missile, and rerolls with it': () =>
    expect(
      fireLocked('colonelvessery concussionmissiles', { wingmen: [['academypilot', LOCKED]] })
        .use('card:colonelvessery')
        .use('target-lock')
        .events('lock-removed', { ship: 'red-1', spent: true }),
    ).toHaveLength(2),
});

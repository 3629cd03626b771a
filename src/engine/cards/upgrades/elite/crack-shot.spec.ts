import { attackWith, isDiscarded, ON_THE_TAIL, testCard } from '../../../testing/index.js';
import { crackShot } from './crack-shot.js';

testCard(crackShot, {
  '[FAQ: Crack Shot] cancels an evade, even one from a token': () => {
    const match = attackWith('redsquadronveteran crackshot', {
      roll: 'hit',
      blue: [['academypilot', { tokens: { evade: 1 } }]],
    });
    match.use('evade').use('card:crackshot');
    expect([match.suffered('blue-1'), isDiscarded(match, 'crackshot')]).toEqual([1, true]);
  },
  '[FAQ: Crack Shot] needs the defender in arc': () =>
    expect(attackWith('hansolo crackshot', { blue: ON_THE_TAIL, defense: 'evade' }).offers('card:crackshot')).toBe(
      false,
    ),
});

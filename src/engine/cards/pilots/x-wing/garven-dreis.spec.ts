import { attackWith, testCard } from '../../../testing/index.js';
import { garvenDreis } from './garven-dreis.js';

testCard(garvenDreis, {
  'passes on a focus token, even one that changed nothing': () => {
    const match = attackWith('garvendreis', { state: { tokens: { focus: 1 } }, wingmen: ['rookiepilot'] });
    expect(match.choose('focus').choose('card:garvendreis:red-2').gained('red-2', 'focus')).toBe(1);
  },
  'does not pass on a lock': () =>
    expect(
      attackWith('garvendreis', { state: { locks: ['blue-1'] }, wingmen: ['rookiepilot'] })
        .choose('target-lock')
        .offers('card:garvendreis:red-2'),
    ).toBe(false),
});

import { attackWith, testCard } from '../../../testing/index.js';
import { chaser } from './chaser.js';

testCard(chaser, {
  'gains a focus token when a friend at Range 1 spends one': () =>
    expect(
      attackWith('academypilot', { state: { tokens: { focus: 1 } }, wingmen: ['chaser'], roll: 'focus' })
        .use('focus')
        .gained('red-2', 'focus'),
    ).toBe(1),
  'gains none from his own': () =>
    expect(
      attackWith('chaser', { state: { tokens: { focus: 1 } }, roll: 'focus' })
        .use('focus')
        .gained('red-1', 'focus'),
    ).toBe(0),
});

import { defendWith, testCard } from '../../../testing/index.js';
import { redAce } from './red-ace.js';

testCard(redAce, {
  'gets one evade token for two shields': () =>
    expect(defendWith('redace', { roll: 'hit hit' }).finishAttack().gained('red-1', 'evade')).toBe(1),
  'gets none for hull': () =>
    expect(
      defendWith('redace', { roll: 'hit', state: { shields: 0 } })
        .finishAttack()
        .gained('red-1', 'evade'),
    ).toBe(0),
});

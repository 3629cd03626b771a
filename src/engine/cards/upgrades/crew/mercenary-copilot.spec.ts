import { attackWith, testCard } from '../../../testing/index.js';
import { mercenaryCopilot } from './mercenary-copilot.js';

testCard(mercenaryCopilot, {
  'turns a hit into a crit at Range 3 only': () =>
    expect(
      [2, 3].map((range) =>
        attackWith('kashyyykdefender mercenarycopilot', { roll: 'hit', range }).offers('card:mercenarycopilot'),
      ),
    ).toEqual([false, true]),
});

import { choicesFor, cr90, flyHuge, testCard, xWingAt } from '../../../testing/index.js';
import { dodonnasPride } from './dodonnas-pride.js';

testCard(dodonnasPride, {
  'coordinates a second ship': () => {
    const match = flyHuge(cr90('dodonnaspride'), '2-straight', { wingmen: [xWingAt(300, 200), xWingAt(550, 200)] })
      .use('coordinate:red-2')
      .choose('focus');
    expect(match.options).toEqual(['card:dodonnaspride:red-3', 'pass']);
    expect(match.choose('card:dodonnaspride:red-3').choose('focus').gained('red-3', 'focus')).toBe(1);
  },
  'is not asked with no second friend': () =>
    expect(
      choicesFor(
        flyHuge(cr90('dodonnaspride'), '2-straight', { wingmen: [xWingAt(300, 200)] })
          .use('coordinate:red-2')
          .choose('focus'),
        'card:dodonnaspride',
      ),
    ).toEqual([]),
});

import { choicesFor, flyWith, isDiscarded, testCard } from '../../../testing/index.js';
import { chopperAstromech } from './chopper.js';

testCard(chopperAstromech, {
  'trades another upgrade for a shield': () => {
    const match = flyWith('rookiepilot chopper-swx72 protontorpedoes', '2-straight', { state: { shields: 0 } });
    expect(choicesFor(match, 'card:chopper-swx72')).toEqual(['protontorpedoes']);
    expect([
      match.choose('card:chopper-swx72:protontorpedoes').red.shields,
      isDiscarded(match, 'protontorpedoes'),
    ]).toEqual([1, true]);
  },
  'is not offered with full shields': () =>
    expect(
      choicesFor(flyWith('rookiepilot chopper-swx72 protontorpedoes', '2-straight'), 'card:chopper-swx72'),
    ).toEqual([]),
});

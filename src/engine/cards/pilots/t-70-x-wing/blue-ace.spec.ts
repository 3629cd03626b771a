import { choicesFor, flyWith, testCard } from '../../../testing/index.js';
import { blueAce } from './blue-ace.js';

testCard(blueAce, {
  'boosts with a turn as well': () =>
    expect(choicesFor(flyWith('blueace', '1-straight'), 'boost')).toEqual([
      'straight',
      'bank-left',
      'bank-right',
      'turn-left',
      'turn-right',
    ]),
});

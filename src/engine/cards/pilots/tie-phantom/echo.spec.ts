import { choicesFor, flyWith, testCard } from '../../../testing/index.js';
import { echo } from './echo.js';

testCard(echo, {
  '[FAQ: Echo] decloaks only along curves': () =>
    expect(choicesFor(flyWith('echo', '2-straight', { state: { tokens: { cloak: 1 } } }), 'decloak')).toEqual([
      'bank-left',
      'bank-right',
      'left-forward',
      'left-back',
      'right-forward',
      'right-back',
    ]),
});

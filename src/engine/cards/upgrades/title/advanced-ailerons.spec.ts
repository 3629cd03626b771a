import { flownBy, flyWith, testCard } from '../../../testing/index.js';
import { advancedAilerons } from './advanced-ailerons.js';

testCard(advancedAilerons, {
  'moves first, and whitens the 3 banks': () =>
    expect(
      flownBy(flyWith('scarifbasepilot advancedailerons', '3-bank-left').use('card:advancedailerons:1-bank-right')),
    ).toEqual(['white 1-bank-right', 'white 3-bank-left']),
  'does not move a stressed ship first': () =>
    expect(
      flownBy(
        flyWith('scarifbasepilot advancedailerons', '1-straight', { state: { tokens: { stress: 1 } } }).to('combat'),
      ),
    ).toEqual(['green 1-straight']),
});

import { dialColours } from '../../../testing/cards/upgrades.js';
import { testCard } from '../../../testing/index.js';
import { r2Astromech } from './r2-astromech.js';

testCard(r2Astromech, {
  'greens speeds 1 and 2': () =>
    expect(dialColours('rookiepilot r2astromech', '2-turn-left', '3-straight')).toEqual(['green', 'white']),
});

import { dialColours } from '../../../testing/cards/upgrades.js';
import { flownBy, tableWith, testCard } from '../../../testing/index.js';
import { r2Astromech } from './r2-astromech.js';

testCard(r2Astromech, {
  'greens speeds 1 and 2': () =>
    expect(dialColours('rookiepilot r2astromech', '2-turn-left', '3-straight')).toEqual(['green', 'white']),
  '[FAQ: R2 Astromech] greens the ion maneuver': () =>
    expect(
      flownBy(
        tableWith('rookiepilot r2astromech', { phase: 'planning', state: { tokens: { ion: 1 } } })
          .fly()
          .to('combat'),
      ),
    ).toEqual(['green 1-straight']),
});

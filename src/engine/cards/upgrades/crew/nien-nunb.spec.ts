import { dialColours } from '../../../testing/cards/upgrades.js';
import { flownBy, tableWith, testCard } from '../../../testing/index.js';
import { nienNunbCrew } from './nien-nunb.js';

testCard(nienNunbCrew, {
  'greens straights': () =>
    expect(dialColours('outerrimsmuggler niennunb', '4-straight', '4-koiogran')).toEqual(['green', 'red']),
  '[FAQ: Nien Nunb] greens the ion maneuver': () =>
    expect(
      flownBy(
        tableWith('rebeloperative niennunb', { phase: 'planning', state: { tokens: { ion: 1 } } })
          .fly()
          .to('combat'),
      ),
    ).toEqual(['green 1-straight']),
});

import { dialColours } from '../../../testing/cards/upgrades.js';
import { testCard } from '../../../testing/index.js';
import { nienNunbCrew } from './nien-nunb.js';

testCard(nienNunbCrew, {
  'greens straights': () =>
    expect(dialColours('outerrimsmuggler niennunb', '4-straight', '4-koiogran')).toEqual(['green', 'red']),
});

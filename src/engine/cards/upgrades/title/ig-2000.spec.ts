import { defenseDiceWithWedgeLent } from '../../../testing/cards/upgrades.js';
import { testCard } from '../../../testing/index.js';
import { ig2000 } from './ig-2000.js';

testCard(ig2000, {
  'shares abilities between ships that both have it': () =>
    expect([
      defenseDiceWithWedgeLent('ig88a ig2000', 'ig88c ig2000'),
      defenseDiceWithWedgeLent('ig88a ig2000', 'ig88c'),
      defenseDiceWithWedgeLent('ig88a', 'ig88c ig2000'),
    ]).toEqual([2, 3, 3]),
});

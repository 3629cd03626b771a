import { defenseDiceWithWedgeLent } from '../../../testing/cards/upgrades.js';
import { testCard } from '../../../testing/index.js';
import { ig88dCrew } from './ig-88d.js';

testCard(ig88dCrew, {
  'borrows from a ship with IG-2000': () =>
    expect([
      defenseDiceWithWedgeLent('trandoshanslaver ig88d', 'ig88c ig2000'),
      defenseDiceWithWedgeLent('trandoshanslaver ig88d', 'ig88c'),
    ]).toEqual([2, 3]),
});

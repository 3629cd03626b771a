import { defenseDiceWithWedgeLent } from '../../../testing/cards/upgrades.js';
import { table, testCard } from '../../../testing/index.js';
import { ig88dCrew } from './ig-88d.js';

testCard(ig88dCrew, {
  'borrows from a ship with IG-2000': () =>
    expect([
      defenseDiceWithWedgeLent('trandoshanslaver ig88d', 'ig88c ig2000'),
      defenseDiceWithWedgeLent('trandoshanslaver ig88d', 'ig88c'),
    ]).toEqual([2, 3]),
  'works for an injured pilot, but not from one': () => {
    const evadesAfterBoost = (injured: number) =>
      table({
        phase: 'planning',
        deck: 'core',
        red: ['trandoshanslaver ig88d engineupgrade', 'ig88c ig2000'].map((cards, index) => [
          cards,
          { damage: index === injured ? [{ faceUp: true, card: 'injured-pilot' }] : [] },
        ]),
      })
        .fly()
        .use('boost:straight', { ship: 'red-1' })
        .offers('card:ig88c', 'red-1');
    expect([evadesAfterBoost(0), evadesAfterBoost(1)]).toEqual([true, false]);
  },
});

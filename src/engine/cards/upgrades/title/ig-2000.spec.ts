import { defenseDiceWithWedgeLent } from '../../../testing/cards/upgrades.js';
import { table, testCard } from '../../../testing/index.js';
import { ig2000 } from './ig-2000.js';

testCard(ig2000, {
  'shares abilities between ships that both have it': () =>
    expect([
      defenseDiceWithWedgeLent('ig88a ig2000', 'ig88c ig2000'),
      defenseDiceWithWedgeLent('ig88a ig2000', 'ig88c'),
      defenseDiceWithWedgeLent('ig88a', 'ig88c ig2000'),
    ]).toEqual([2, 3, 3]),
  '[FAQ: IG-2000] an injured pilot keeps what it borrows, and lends nothing': () => {
    const evadesAfterBoost = (injured: number) =>
      table({
        phase: 'planning',
        deck: 'core',
        red: ['ig88a ig2000', 'ig88c ig2000'].map((cards, index) => [
          cards,
          { damage: index === injured ? [{ faceUp: true, card: 'injured-pilot' }] : [] },
        ]),
      })
        .fly()
        .use('boost:straight', { ship: 'red-1' })
        .offers('card:ig88c', 'red-1');
    expect([evadesAfterBoost(0), evadesAfterBoost(1)]).toEqual([true, false]);
  },
  '[FAQ: IG-2000] an ability goes as soon as its owner leaves play': () => {
    const evadesAfterBoost = (y: number) =>
      table({ phase: 'planning', red: ['ig88a ig2000 veteraninstincts', ['ig88c ig2000', { at: [800, y] }]] })
        .fly({ 'red-2': '3-straight' })
        .use('boost:straight', { ship: 'red-1' })
        .offers('card:ig88c', 'red-1');
    expect([evadesAfterBoost(300), evadesAfterBoost(850)]).toEqual([true, false]);
  },
});

import { TWO_TIES } from '../../../testing/cards/states.js';
import { defendWith, flyWith, testCard } from '../../../testing/index.js';
import { c3po } from './c-3po.js';

const threepio = (defense: string) => defendWith('wildspacefringer c3po', { defense, blue: TWO_TIES });

testCard(c3po, {
  'adds an evade for a right guess': () =>
    expect(threepio('evade').use('card:c3po', { input: 1 }).results('defense')).toBe('evade blank evade'),
  'and none for a wrong one': () => expect(threepio('evade').use('card:c3po').results('defense')).toBe('evade blank'),
  'guesses once a round': () =>
    expect(threepio('').use('card:c3po').attack({ by: 'blue-2' }).offers('card:c3po')).toBe(false),
  'needs a die to be rolled': () => expect(defendWith('lothalrebel c3po').offers('card:c3po')).toBe(false),
  '[FAQ: C-3PO] adds his evade before a reroll': () => {
    const match = defendWith('outerrimsmuggler c3po flightinstructor', { defense: 'focus evade' })
      .use('card:c3po')
      .use('card:flightinstructor');
    expect(match.results('defense')).toBe('evade evade');
  },
  '[FAQ: C-3PO] guesses at Lando’s roll': () =>
    expect(
      flyWith('outerrimsmuggler c3po landocalrissian', '1-straight')
        .use('card:landocalrissian', { dice: 'evade' })
        .use('card:c3po', { input: 1 })
        .gained('red-1', 'evade'),
    ).toBe(2),
  '[FAQ: C-3PO] adds an evade that Juke can change': () =>
    expect(
      defendWith('outerrimsmuggler c3po', { blue: [['blacksquadronpilot juke', { tokens: { evade: 1 } }]] })
        .use('card:c3po')
        .use('card:juke')
        .results('defense'),
    ).toBe('blank focus'),
});

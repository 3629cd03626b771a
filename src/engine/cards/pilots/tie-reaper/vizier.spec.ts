import { flyWith, testCard } from '../../../testing/index.js';
import { vizier } from './vizier.js';

const passing = (dial: '1-straight' | '2-straight') =>
  flyWith('puresabacc', dial, { wingmen: [['vizier', { tokens: { evade: 1 } }]] });

testCard(vizier, {
  'hands a token to a friend after its speed 1 maneuver': () => {
    const match = passing('1-straight').use('card:vizier:evade');
    expect([match.red.tokens.evade, match.ship('red-2').tokens.evade]).toEqual([1, undefined]);
  },
  'does not after a faster one': () => expect(passing('2-straight').offers('card:vizier:evade')).toBe(false),
});

import { attackWith, tableWith, testCard } from '../../../testing/index.js';
import { ig88B } from './ig-88b.js';

testCard(ig88B, {
  'follows a miss with a cannon, once in a round': () => {
    const match = attackWith('ig88b manglercannon').use('card:ig88b');
    expect(match.options).toEqual(['manglercannon:blue-1']);
    expect(match.attack({ weapon: 'manglercannon' }).offers('card:ig88b')).toBe(false);
  },
  'does not follow a hit': () =>
    expect(attackWith('ig88b manglercannon', { roll: 'hit' }).offers('card:ig88b')).toBe(false),
  'is shared through IG-2000, with a use for each ship': () => {
    const match = tableWith('ig88a ig2000 manglercannon', { wingmen: ['ig88b ig2000 manglercannon'] });
    for (const by of ['red-1', 'red-2']) match.attack({ by }).use('card:ig88b').attack({ by, weapon: 'manglercannon' });
    expect(match.events('attack-declared')).toHaveLength(4);
  },
  'can come before Gunner, and not after': () => {
    const missing = () =>
      attackWith('trandoshanslaver ig88d gunner manglercannon', { wingmen: [['ig88b ig2000', { at: [100, 100] }]] });
    expect(missing().use('card:ig88b').attack({ weapon: 'manglercannon' }).offers('card:gunner')).toBe(true);
    expect(missing().use('card:gunner').attack().offers('card:ig88b')).toBe(false);
  },
});

import { attackWith, testCard } from '../../../testing/index.js';
import { toraniKulda } from './torani-kulda.js';

const firing = () =>
  attackWith('toranikulda', { blue: [['academypilot', { tokens: { focus: 1, evade: 1 } }], 'academypilot'] });

testCard(toraniKulda, {
  'has a ship in the bullseye suffer damage': () => {
    const match = firing().use('card:toranikulda:damage');
    expect([match.suffered('blue-1'), match.blue.tokens.focus, match.offers('card:toranikulda:damage')]).toEqual([
      1,
      1,
      false,
    ]);
  },
  'or lose its tokens': () =>
    expect(firing().use('card:toranikulda:tokens', { ship: 'blue-1' }).blue.tokens).toEqual({}),
});

import { attackWith, diceCount, testCard } from '../../../testing/index.js';
import { opportunist } from './opportunist.js';

testCard(opportunist, {
  'takes stress for a die': () => {
    const match = attackWith('redsquadronveteran opportunist').use('card:opportunist');
    expect([diceCount(match, 'attack'), match.gained('red-1', 'stress')]).toEqual([4, 1]);
  },
  'not against a ship with a token': () =>
    expect(
      attackWith('redsquadronveteran opportunist', { blue: [['academypilot', { tokens: { evade: 1 } }]] }).offers(
        'card:opportunist',
      ),
    ).toBe(false),
  'nor when stressed': () =>
    expect(
      attackWith('redsquadronveteran opportunist', { state: { tokens: { stress: 1 } } }).offers('card:opportunist'),
    ).toBe(false),
});

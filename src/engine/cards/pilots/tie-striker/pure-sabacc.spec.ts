import { attackWith, diceCount, testCard } from '../../../testing/index.js';
import { pureSabacc } from './pure-sabacc.js';

testCard(pureSabacc, {
  'rolls another die until his second damage card': () =>
    expect([3, 2].map((hull) => diceCount(attackWith('puresabacc', { state: { hull } }), 'attack'))).toEqual([4, 3]),
});

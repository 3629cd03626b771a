import { attackWith, defendWith, diceCount, testCard } from '../../../testing/index.js';
import { talonbaneCobra } from './talonbane-cobra.js';

testCard(talonbaneCobra, {
  'doubles both range bonuses': () =>
    expect([
      diceCount(attackWith('talonbanecobra', { range: 1 }), 'attack'),
      diceCount(defendWith('talonbanecobra', { range: 3 }), 'defense'),
    ]).toEqual([5, 4]),
});

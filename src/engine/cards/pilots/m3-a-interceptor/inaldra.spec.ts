import { attackWith, testCard } from '../../../testing/index.js';
import { inaldra } from './inaldra.js';

testCard(inaldra, {
  'spends a shield to reroll': () => {
    const match = attackWith('inaldra').use('card:inaldra', { dice: 'hit hit' });
    expect([match.red.shields, match.results('attack')]).toEqual([0, 'hit hit']);
  },
  'needs the shield': () => expect(attackWith('inaldra', { state: { shields: 0 } }).offers('card:inaldra')).toBe(false),
});

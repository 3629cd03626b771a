import { defendWith, testCard } from '../../../testing/index.js';
import { laetinAshera } from './laetin-ashera.js';

testCard(laetinAshera, {
  'gains an evade token after a miss': () =>
    expect(defendWith('laetinashera').use('card:laetinashera').gained('red-1', 'evade')).toBe(1),
  'gains none after a hit': () =>
    expect(defendWith('laetinashera', { roll: 'hit' }).offers('card:laetinashera')).toBe(false),
});

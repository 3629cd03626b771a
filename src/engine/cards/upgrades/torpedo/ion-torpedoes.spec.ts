import { fireLocked, testCard } from '../../../testing/index.js';
import { ionTorpedoes } from './ion-torpedoes.js';

testCard(ionTorpedoes, {
  'do their damage, and ionize everything at Range 1 of the defender': () => {
    const match = fireLocked('rookiepilot iontorpedoes', { roll: 'hit hit', blue: ['academypilot', 'academypilot'] });
    expect(['blue-1', 'blue-2', 'red-1'].map((ship) => match.gained(ship, 'ion'))).toEqual([1, 1, 0]);
    expect(match.suffered('blue-1')).toBe(2);
  },
  'do nothing on a miss': () => expect(fireLocked('rookiepilot iontorpedoes').gained('blue-1', 'ion')).toBe(0),
});

import { fireLocked, testCard } from '../../../testing/index.js';
import { flechetteTorpedoes } from './flechette-torpedoes.js';

testCard(flechetteTorpedoes, {
  'stress a ship of hull 4 or less, even on a miss': () =>
    expect(fireLocked('rookiepilot flechettetorpedoes').gained('blue-1', 'stress')).toBe(1),
  'go by the hull value, not by what is left': () =>
    expect(
      fireLocked('rookiepilot flechettetorpedoes', { blue: [['scimitarsquadronpilot', { hull: 2 }]] }).gained(
        'blue-1',
        'stress',
      ),
    ).toBe(0),
});

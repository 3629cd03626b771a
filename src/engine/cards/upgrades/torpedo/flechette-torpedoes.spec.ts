import { fireLocked, testCard } from '../../../testing/index.js';
import { flechetteTorpedoes } from './flechette-torpedoes.js';

testCard(flechetteTorpedoes, {
  'stress a ship of hull 4 or less, even on a miss': () =>
    expect(fireLocked('rookiepilot flechettetorpedoes').gained('blue-1', 'stress')).toBe(1),
  '[FAQ: Flechette Torpedoes] go by the hull value, not by what is left': () =>
    expect(
      fireLocked('rookiepilot flechettetorpedoes', { blue: [['scimitarsquadronpilot', { hull: 2 }]] }).gained(
        'blue-1',
        'stress',
      ),
    ).toBe(0),
  '[FAQ: Flechette Torpedoes] count a Hull Upgrade': () =>
    expect(
      ['cartelmarauder', 'cartelmarauder hullupgrade'].map((cards) =>
        fireLocked('rookiepilot flechettetorpedoes', { blue: [cards] }).gained('blue-1', 'stress'),
      ),
    ).toEqual([1, 0]),
});

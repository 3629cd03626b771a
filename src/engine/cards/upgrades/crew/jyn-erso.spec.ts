import { flyWith, type ShipSpec, testCard } from '../../../testing/index.js';
import { jynErso } from './jyn-erso.js';

testCard(jynErso, {
  'gives a focus for each enemy in arc, three at most': () => {
    const blue = (count: number) =>
      Array.from({ length: count }, (_, index): ShipSpec => ['blacksquadronpilot', { at: [360 + 60 * index, 620] }]);
    expect(
      [2, 4].map((count) =>
        flyWith('rebeloperative jynerso', '1-straight', { blue: blue(count) })
          .use('card:jynerso:red-1')
          .gained('red-1', 'focus'),
      ),
    ).toEqual([2, 3]);
  },
  'is not offered with no enemy in arc': () =>
    expect(
      flyWith('rebeloperative jynerso', '1-straight', { blue: [['academypilot', { at: [100, 300] }]] }).offers(
        'card:jynerso:red-1',
      ),
    ).toBe(false),
});

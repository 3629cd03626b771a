import { flyWith, testCard } from '../../../testing/index.js';
import { kadSolus } from './kad-solus.js';

testCard(kadSolus, {
  'gains two focus tokens only for a red maneuver': () =>
    expect(
      (['4-koiogran', '2-straight'] as const).map((dial) =>
        flyWith('kadsolus', dial).to('combat').gained('red-1', 'focus'),
      ),
    ).toEqual([2, 0]),
});

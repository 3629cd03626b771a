import { flyWith, testCard } from '../../../testing/index.js';
import { majorStridan } from './major-stridan.js';

testCard(majorStridan, {
  'coordinates a friend at Range 3, and none beyond': () =>
    expect(
      [750, 850].map((x) =>
        flyWith('majorstridan', '1-straight', { wingmen: [['academypilot', { at: [x, 320] }]] }).offers(
          'coordinate:red-2',
        ),
      ),
    ).toEqual([true, false]),
  'reaches as far with an upgrade': () =>
    expect(
      flyWith('majorstridan generalhux', '1-straight', { wingmen: [['academypilot', { at: [750, 320] }]] }).offers(
        'card:generalhux:red-2',
      ),
    ).toBe(true),
});

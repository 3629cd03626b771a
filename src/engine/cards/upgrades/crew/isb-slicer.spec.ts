import { choicesFor, flyWith, type ShipSpec, testCard } from '../../../testing/index.js';
import { isbSlicer } from './isb-slicer.js';

testCard(isbSlicer, {
  'spreads a jam to a ship near the target': () => {
    const blue: ShipSpec[] = [
      ['wedgeantilles', { at: [620, 380] }],
      ['lukeskywalker', { at: [700, 380] }],
    ];
    const match = flyWith('scarifbasepilot isbslicer', '1-straight', { blue }).use('jam:blue-1');
    expect(choicesFor(match, 'card:isbslicer')).toEqual(['blue-2']);
    expect(match.choose('card:isbslicer:blue-2').gained('blue-2', 'jam')).toBe(1);
  },
});

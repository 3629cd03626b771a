import { flyWith, type ShipSpec, testCard } from '../../../testing/index.js';
import { dutchVander } from './dutch-vander.js';

const locking = (wingman: ShipSpec) =>
  flyWith('dutchvander', '1-straight', { range: 3, wingmen: [wingman] }).use('target-lock:blue-1', { ship: 'red-1' });

testCard(dutchVander, {
  'lets a friend lock too': () =>
    expect(locking('rookiepilot').choose('target-lock:blue-1').ship('red-2').locks).toEqual(['blue-1']),
  'does not reach Range 3': () =>
    expect(locking(['rookiepilot', { at: [720, 300] }]).options).not.toContain('target-lock:blue-1'),
});

import { attackWith, testCard } from '../../../testing/index.js';
import { tractorBeam } from './tractor-beam.js';

testCard(tractorBeam, {
  'lets the attacker move a small ship, in place of damage': () => {
    const match = attackWith('bluesquadronpilot tractorbeam', { weapon: 'tractorbeam', roll: 'hit' });
    expect([match.gained('blue-1', 'tractor-beam'), match.decision.seat]).toEqual([1, 0]);
    expect(match.choose('boost:straight').suffered('blue-1')).toBe(0);
  },
  'does nothing on a miss': () =>
    expect(
      attackWith('bluesquadronpilot tractorbeam', { weapon: 'tractorbeam' }).gained('blue-1', 'tractor-beam'),
    ).toBe(0),
});

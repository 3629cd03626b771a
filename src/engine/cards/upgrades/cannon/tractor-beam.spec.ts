import { attackWith, testCard } from '../../../testing/index.js';
import { tractorBeam } from './tractor-beam.js';

testCard(tractorBeam, {
  '[Rule: Tractor beam token] lets the attacker move a small ship, in place of damage': () => {
    const match = attackWith('bluesquadronpilot tractorbeam', { weapon: 'tractorbeam', roll: 'hit' });
    expect([match.gained('blue-1', 'tractor-beam'), match.decision.seat]).toEqual([1, 0]);
    expect(match.choose('boost:straight').suffered('blue-1')).toBe(0);
  },
  'does nothing on a miss': () =>
    expect(
      attackWith('bluesquadronpilot tractorbeam', { weapon: 'tractorbeam' }).gained('blue-1', 'tractor-beam'),
    ).toBe(0),
  '[FAQ: Tractor Beam] moves the ship before Tactician measures': () =>
    expect(
      ['boost:straight', 'pass'].map((move) =>
        attackWith('bluesquadronpilot bwinge2 tactician tractorbeam', { weapon: 'tractorbeam', roll: 'hit' })
          .choose(move)
          .gained('blue-1', 'stress'),
      ),
    ).toEqual([0, 1]),
  '[FAQ: Tractor Beam] and before Ruthlessness picks a neighbour': () =>
    expect(
      ['boost:straight', 'pass'].map((move) =>
        attackWith('rexlerbrath ruthlessness tractorbeam', {
          weapon: 'tractorbeam',
          roll: 'hit',
          blue: ['rookiepilot', ['rookiepilot', { at: [450, 610] }]],
        })
          .choose(move)
          .suffered('blue-2'),
      ),
    ).toEqual([0, 1]),
});

import { attackWith, testCard } from '../../../testing/index.js';
import { jammingBeam } from './jamming-beam.js';

testCard(jammingBeam, {
  'jams in place of damage': () => {
    const match = attackWith('bluesquadronpilot jammingbeam', { weapon: 'jammingbeam', roll: 'hit' });
    expect([match.suffered('blue-1'), match.gained('blue-1', 'jam')]).toEqual([0, 1]);
  },
  'does nothing on a miss': () =>
    expect(attackWith('bluesquadronpilot jammingbeam', { weapon: 'jammingbeam' }).gained('blue-1', 'jam')).toBe(0),
});

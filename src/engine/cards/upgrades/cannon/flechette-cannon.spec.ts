import { attackWith, testCard } from '../../../testing/index.js';
import { flechetteCannon } from './flechette-cannon.js';

testCard(flechetteCannon, {
  'does 1 damage and stresses': () => {
    const match = attackWith('bluesquadronpilot flechettecannon', { weapon: 'flechettecannon', roll: 'hit hit' });
    expect([match.suffered('blue-1'), match.gained('blue-1', 'stress')]).toEqual([1, 1]);
  },
  'adds no second stress token': () => {
    const match = attackWith('bluesquadronpilot flechettecannon', {
      weapon: 'flechettecannon',
      roll: 'hit',
      blue: [['academypilot', { tokens: { stress: 1 } }]],
    });
    expect(match.gained('blue-1', 'stress')).toBe(0);
  },
});

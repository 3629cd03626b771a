import { defendWith, testCard } from '../../../testing/index.js';
import { enforcer } from './enforcer.js';

testCard(enforcer, {
  'stresses an attacker in the bullseye arc only': () => {
    const match = defendWith('cartelbrute enforcer', { blue: ['academypilot', 'academypilot'] }).attack({
      by: 'blue-2',
    });
    expect([match.gained('blue-1', 'stress'), match.gained('blue-2', 'stress')]).toEqual([1, 0]);
  },
});

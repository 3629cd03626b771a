import { defendWith, testCard } from '../../../testing/index.js';
import { enforcer } from './enforcer.js';

testCard(enforcer, {
  'stresses an attacker in the bullseye arc only': () => {
    const match = defendWith('cartelbrute enforcer', { blue: ['academypilot', 'academypilot'] }).attack({
      by: 'blue-2',
    });
    expect([match.gained('blue-1', 'stress'), match.gained('blue-2', 'stress')]).toEqual([1, 0]);
  },
  '[Later: Timing chart, step 8] [Reported: Weapons that attack twice] answers a double attack once, before Gunner, and then his attack':
    () => {
      const match = defendWith('cartelbrute enforcer', {
        blue: ['lothalrebel gunner twinlaserturret'],
        weapon: 'twinlaserturret',
        initiative: 'blue',
      });
      expect([match.options, match.gained('blue-1', 'stress')]).toEqual([['card:gunner', 'pass'], 1]);
      expect(match.choose('card:gunner').attack({ by: 'blue-1' }).gained('blue-1', 'stress')).toBe(2);
    },
});

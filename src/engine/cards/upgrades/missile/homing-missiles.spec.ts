import { fireLocked, tableWith, testCard } from '../../../testing/index.js';
import { homingMissiles } from './homing-missiles.js';

testCard(homingMissiles, {
  'bar evade tokens, but not focus tokens': () => {
    const match = fireLocked('banditsquadronpilot homingmissiles', {
      blue: [['academypilot', { tokens: { evade: 1, focus: 1 } }]],
    });
    expect(match.choose('pass').options).toEqual(['focus', 'pass']);
  },
  '[FAQ: Homing Missiles] [Rule: Secondary weapons] need a lock, and leave it for a reroll': () => {
    expect(tableWith('banditsquadronpilot homingmissiles').offers('homingmissiles:blue-1')).toBe(false);
    expect(fireLocked('banditsquadronpilot homingmissiles').options).toEqual(['target-lock', 'pass']);
  },
});

import { fireLocked, testCard } from '../../../testing/index.js';
import { homingMissiles } from './homing-missiles.js';

testCard(homingMissiles, {
  'bar evade tokens, but not focus tokens': () => {
    const match = fireLocked('banditsquadronpilot homingmissiles', {
      blue: [['academypilot', { tokens: { evade: 1, focus: 1 } }]],
    });
    expect(match.choose('pass').options).toEqual(['focus', 'pass']);
  },
});

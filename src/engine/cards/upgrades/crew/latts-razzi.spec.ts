import { defendWith, testCard } from '../../../testing/index.js';
import { lattsRazziCrew } from './latts-razzi.js';

testCard(lattsRazziCrew, {
  'turns the attacker’s stress into an evade': () => {
    const match = defendWith('trandoshanslaver lattsrazzi', { blue: [['academypilot', { tokens: { stress: 1 } }]] });
    expect([match.use('card:lattsrazzi').results('defense'), match.blue.tokens]).toEqual(['blank evade', {}]);
  },
  'needs a stressed attacker': () =>
    expect(defendWith('trandoshanslaver lattsrazzi').offers('card:lattsrazzi')).toBe(false),
});

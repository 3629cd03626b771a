import { diceCount, fireLocked, tableWith, testCard } from '../../../testing/index.js';
import { cruiseMissiles } from './cruise-missiles.js';

testCard(cruiseMissiles, {
  'add a die for each point of speed': () => {
    const match = tableWith('banditsquadronpilot cruisemissiles', { phase: 'planning', state: { locks: ['blue-1'] } });
    match.fly('3-straight').use('cruisemissiles:blue-1');
    expect(diceCount(match.use('card:cruisemissiles'), 'attack')).toBe(4);
  },
  'add none without a maneuver': () =>
    expect(diceCount(fireLocked('banditsquadronpilot cruisemissiles'), 'attack')).toBe(1),
});

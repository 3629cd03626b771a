import { fireLocked, testCard } from '../../../testing/index.js';
import { ionPulseMissiles } from './ion-pulse-missiles.js';

testCard(ionPulseMissiles, {
  'do 1 damage and give 2 ion tokens': () => {
    const match = fireLocked('banditsquadronpilot ionpulsemissiles', { roll: 'hit hit' }).finishAttack();
    expect([match.suffered('blue-1'), match.gained('blue-1', 'ion')]).toEqual([1, 2]);
  },
  'do nothing on a miss': () =>
    expect(fireLocked('banditsquadronpilot ionpulsemissiles').finishAttack().gained('blue-1', 'ion')).toBe(0),
});

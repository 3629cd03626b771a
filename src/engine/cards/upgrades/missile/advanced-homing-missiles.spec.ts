import { fireLocked, testCard } from '../../../testing/index.js';
import { advancedHomingMissiles } from './advanced-homing-missiles.js';

testCard(advancedHomingMissiles, {
  'deal one face-up card through the shields': () => {
    const match = fireLocked('banditsquadronpilot advhomingmissiles', {
      roll: 'hit hit',
      blue: ['omicrongrouppilot'],
      damageCards: ['direct-hit'],
    });
    expect(match.finishAttack().blue).toMatchObject({ shields: 5, damage: [{ faceUp: true }] });
  },
  'deal none on a miss': () =>
    expect(fireLocked('banditsquadronpilot advhomingmissiles').finishAttack().blue.damage).toEqual([]),
});

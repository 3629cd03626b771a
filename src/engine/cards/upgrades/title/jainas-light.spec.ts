import { cr90, epic, strafe, testCard } from '../../../testing/index.js';
import { jainasLight } from './jainas-light.js';

testCard(jainasLight, {
  'redraws a face-up card': () => {
    expect(
      strafe(
        epic(cr90('jainaslight'), { state: { shields: 0 }, damageCards: ['direct-hit', 'comms-failure'] }),
        'crit',
      ).use('card:jainaslight').red.damage,
    ).toEqual([{ faceUp: true, card: 'comms-failure', section: 'fore' }]);
  },
  'is not asked about a face-down card': () => {
    const match = strafe(epic(cr90('jainaslight'), { state: { shields: 0 } }), 'hit');
    expect([match.offers('card:jainaslight'), match.red.damage.length]).toEqual([false, 1]);
  },
});

import { fireLocked, isDiscarded, testCard } from '../../../testing/index.js';
import { munitionsFailsafe } from './munitions-failsafe.js';

testCard(munitionsFailsafe, {
  'keeps a weapon that misses, and not one that hits': () =>
    expect(
      ['', 'hit'].map((roll) =>
        isDiscarded(
          fireLocked('rookiepilot munitionsfailsafe protontorpedoes', { roll }).finishAttack(),
          'protontorpedoes',
        ),
      ),
    ).toEqual([false, true]),
  'costs one ordnance token for two hits of one attack': () => {
    const match = fireLocked('scimitarsquadronpilot munitionsfailsafe extramunitions clustermissiles', {
      roll: 'hit',
      defense: 'blank blank blank hit',
    })
      .use('card:extramunitions')
      .finishAttack();
    expect([match.suffered('blue-1'), isDiscarded(match, 'clustermissiles')]).toEqual([2, false]);
  },
});

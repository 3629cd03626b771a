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
  '[FAQ: Cluster Missiles] keeps Cluster Missiles only if both halves miss': () =>
    expect(
      [
        ['', ''],
        ['hit', ''],
        ['', 'hit'],
      ].map(([roll, second]) =>
        isDiscarded(
          fireLocked('banditsquadronpilot munitionsfailsafe clustermissiles', {
            roll,
            defense: `blank blank blank ${second}`,
          }),
          'clustermissiles',
        ),
      ),
    ).toEqual([false, true, true]),
  '[FAQ: Flechette Torpedoes] keeps Flechette Torpedoes that miss and still stress': () => {
    const match = fireLocked('rookiepilot munitionsfailsafe flechettetorpedoes');
    expect([match.gained('blue-1', 'stress'), isDiscarded(match, 'flechettetorpedoes')]).toEqual([1, false]);
  },
});

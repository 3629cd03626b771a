import { STRESSED } from '../../../testing/cards/states.js';
import { flownBy, flyWith, isDiscarded, testCard } from '../../../testing/index.js';
import { adrenalineRush } from './adrenaline-rush.js';

testCard(adrenalineRush, {
  'makes a red maneuver white, even for a stressed ship': () => {
    const match = flyWith('wedgeantilles adrenalinerush', '4-koiogran', { state: STRESSED }).use('card:adrenalinerush');
    expect([flownBy(match), isDiscarded(match, 'adrenalinerush')]).toEqual([['white 4-koiogran'], true]);
  },
  'cannot beat a Damaged Engine': () =>
    expect(
      flyWith('wedgeantilles adrenalinerush', '2-turn-left', {
        state: { damage: [{ faceUp: true, card: 'damaged-engine' }] },
      }).offers('card:adrenalinerush'),
    ).toBe(false),
});

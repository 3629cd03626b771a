import { STRESSED } from '../../../testing/cards/states.js';
import { flownBy, flyWith, isDiscarded, testCard } from '../../../testing/index.js';
import { adrenalineRush } from './adrenaline-rush.js';

testCard(adrenalineRush, {
  '[FAQ: Adrenaline Rush] [Clarification: Revealing red maneuvers] makes a red maneuver white, even for a stressed ship':
    () => {
      const match = flyWith('wedgeantilles adrenalinerush', '4-koiogran', { state: STRESSED }).use(
        'card:adrenalinerush',
      );
      expect([flownBy(match), isDiscarded(match, 'adrenalinerush')]).toEqual([['white 4-koiogran'], true]);
    },
  '[FAQ: Adrenaline Rush] [FAQ: Damaged Engine] cannot beat a Damaged Engine': () =>
    expect(
      flyWith('wedgeantilles adrenalinerush', '2-turn-left', {
        state: { damage: [{ faceUp: true, card: 'damaged-engine' }] },
      }).offers('card:adrenalinerush'),
    ).toBe(false),
  'leaves it white when its speed is then changed': () =>
    expect(
      flownBy(
        flyWith('junoeclipse adrenalinerush', '4-koiogran')
          .use('card:adrenalinerush')
          .use('card:junoeclipse:5-koiogran'),
      ),
    ).toEqual(['white 5-koiogran']),
});

import { dealDamage } from '../../testing/cards/damage.js';
import { testCard } from '../../testing/index.js';
import { thrustControlFire } from './thrust-control-fire.js';

testCard(thrustControlFire, {
  'gives one stress and turns down': () =>
    expect(dealDamage('thrust-control-fire').blue).toMatchObject({
      tokens: { stress: 1 },
      damage: [{ faceUp: false }],
    }),
});

import { cr90, epic, testCard, tieAt } from '../../../testing/index.js';
import { ionCannonBattery } from './ion-cannon-battery.js';

const NEAR = { blue: [tieAt(650, 320)] };

testCard(ionCannonBattery, {
  'deals one critical damage and an ion token': () => {
    const match = epic(cr90('ioncannonbattery'), NEAR)
      .attack({ weapon: 'ioncannonbattery', roll: 'hit hit hit' })
      .finishAttack();
    expect([match.events('damage-suffered').map(({ critical }) => critical), match.gained('blue-1', 'ion')]).toEqual([
      [true],
      1,
    ]);
  },
  'does nothing on a miss': () => {
    const match = epic(cr90('ioncannonbattery'), NEAR).attack({ weapon: 'ioncannonbattery' }).finishAttack();
    expect([match.suffered('blue-1'), match.gained('blue-1', 'ion')]).toEqual([0, 0]);
  },
});

import { defendWith, fireLocked, testCard } from '../../../testing/index.js';
import { stealthDevice } from './stealth-device.js';

testCard(stealthDevice, {
  '[FAQ: Stealth Device] adds agility until the ship is hit': () =>
    expect(
      ['', 'hit'].map((roll) => defendWith('rookiepilot stealthdevice', { roll }).finishAttack().red.agility),
    ).toEqual([3, 2]),
  '[FAQ: Stealth Device] outlasts damage from a missile that hit a neighbour': () => {
    const match = fireLocked('banditsquadronpilot assaultmissiles', {
      roll: 'hit',
      blue: ['academypilot', 'academypilot stealthdevice'],
    }).finishAttack();
    expect([match.suffered('blue-2'), match.ship('blue-2').agility]).toEqual([1, 4]);
  },
});

import { defendWith, testCard } from '../../../testing/index.js';
import { stealthDevice } from './stealth-device.js';

testCard(stealthDevice, {
  'adds agility until the ship is hit': () =>
    expect(
      ['', 'hit'].map((roll) => defendWith('rookiepilot stealthdevice', { roll }).finishAttack().red.agility),
    ).toEqual([3, 2]),
});

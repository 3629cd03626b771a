import { asteroidAt, isDiscarded, tableWith, testCard } from '../../../testing/index.js';
import { empDevice } from './emp-device.js';

testCard(empDevice, {
  'ionizes every ship at Range 1, itself included, in place of an attack': () => {
    const match = tableWith('blacksunsoldier empdevice', { range: 1 }).use('card:empdevice');
    expect([match.gained('red-1', 'ion'), match.gained('blue-1', 'ion')]).toEqual([2, 2]);
    expect([isDiscarded(match, 'empdevice'), match.offers('primary:blue-1')]).toEqual([true, false]);
  },
  'does not reach Range 2': () =>
    expect(tableWith('blacksunsoldier empdevice').use('card:empdevice').gained('blue-1', 'ion')).toBe(0),
  'needs an attack to give up': () =>
    expect(
      tableWith('blacksunsoldier empdevice', { range: 1, pieces: [asteroidAt(450, 290)] }).offers('card:empdevice'),
    ).toBe(false),
});

import { flyWith, PARKED, shuttleAt, testCard } from '../../../testing/index.js';
import { unkarPlutt } from './unkar-plutt.js';

testCard(unkarPlutt, {
  'puts a tractor beam on a ship that he is touching, and no other': () => {
    const beams = (y: number) =>
      flyWith('unkarplutt', '2-straight', { blue: shuttleAt(450, y), dials: PARKED })
        .to('planning')
        .gained('blue-1', 'tractor-beam');
    expect([beams(440), beams(600)]).toEqual([1, 0]);
  },
});

import { flyWith, PARKED, shuttleAt, testCard } from '../../../testing/index.js';
import { r7t1 } from './r7-t1.js';

const r7 = (heading: number) =>
  flyWith('rookiepilot r7t1', '2-straight', { blue: shuttleAt(450, 620, heading), dials: PARKED }).use(
    'card:r7t1:blue-1',
  );

testCard(r7t1, {
  'locks a ship that has it in its arc, then boosts': () =>
    expect(r7(180).choose('target-lock:blue-1').choose('boost:straight').red).toMatchObject({
      locks: ['blue-1'],
      pose: { y: 500 },
    }),
  '[FAQ: R7-T1] may boost without taking the lock': () =>
    expect(r7(180).choose('pass').choose('boost:straight').red).toMatchObject({ locks: [], pose: { y: 500 } }),
  '[FAQ: R7-T1] does nothing from outside the enemy’s arc': () =>
    expect(
      flyWith('rookiepilot r7t1', '2-straight', { blue: shuttleAt(450, 620, 0), dials: PARKED }).offers(
        'card:r7t1:blue-1',
      ),
    ).toBe(false),
});

import { defendWith, testCard } from '../../../testing/index.js';
import { viktorHel } from './viktor-hel.js';

testCard(viktorHel, {
  'stresses the attacker unless he rolled two dice': () =>
    expect([3, 2].map((range) => defendWith('viktorhel', { range }).finishAttack().gained('blue-1', 'stress'))).toEqual(
      [1, 0],
    ),
  'does not count a result that was added': () =>
    expect(
      defendWith('viktorhel', { state: { tokens: { evade: 1 } }, roll: 'hit' })
        .use('evade')
        .finishAttack()
        .gained('blue-1', 'stress'),
    ).toBe(0),
  '[Reported: Viktor Hel and Twin Laser Turret] adds up both rolls of a double attack': () =>
    expect(
      defendWith('viktorhel', { blue: ['goldsquadronpilot twinlaserturret'], weapon: 'twinlaserturret' }).gained(
        'blue-1',
        'stress',
      ),
    ).toBe(1),
});

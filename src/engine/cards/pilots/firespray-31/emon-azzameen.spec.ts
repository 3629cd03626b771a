import { flyWith, testCard } from '../../../testing/index.js';
import { emonAzzameen } from './emon-azzameen.js';

testCard(emonAzzameen, {
  '[FAQ: Emon Azzameen] drops a bomb with a speed 3 template': () =>
    expect(flyWith('emonazzameen seismiccharges', '1-straight').use('card:seismiccharges').options).toEqual([
      'rear:1-straight',
      'rear:3-turn-left',
      'rear:3-straight',
      'rear:3-turn-right',
    ]),
});

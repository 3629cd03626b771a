import { flyWith, PARKED, shuttleAt, testCard } from '../../../testing/index.js';
import { dauntless } from './dauntless.js';

const BLOCKED = { blue: shuttleAt(450, 470), dials: PARKED };

testCard(dauntless, {
  'acts after an overlap for a stress': () =>
    expect(
      flyWith('patrolleader dauntless', '2-straight', BLOCKED)
        .use('card:dauntless')
        .choose('focus')
        .gained('red-1', 'stress'),
    ).toBe(1),
  'not otherwise': () => expect(flyWith('patrolleader dauntless', '2-straight').offers('card:dauntless')).toBe(false),
});

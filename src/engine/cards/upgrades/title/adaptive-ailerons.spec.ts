import { STRESSED } from '../../../testing/cards/states.js';
import { flownBy, flyWith, PARKED, shuttleAt, testCard } from '../../../testing/index.js';
import { adaptiveAilerons } from './adaptive-ailerons.js';

testCard(adaptiveAilerons, {
  'must move before the dial, and an overlap there costs no action': () => {
    const match = flyWith('imperialtrainee adaptiveailerons', '3-straight', {
      blue: shuttleAt(450, 420),
      dials: PARKED,
      initiative: 'red',
    });
    expect(match.options).not.toContain('pass');
    expect([flownBy(match.use('card:adaptiveailerons:1-straight')), match.offers('focus', 'red-1')]).toEqual([
      ['white 1-straight', 'green 3-straight'],
      true,
    ]);
  },
  'not while stressed': () =>
    expect(
      flownBy(flyWith('imperialtrainee adaptiveailerons', '3-straight', { state: STRESSED }).to('combat')),
    ).toHaveLength(1),
});

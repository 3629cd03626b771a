import { STRESSED } from '../../../testing/cards/states.js';
import { asteroidAt, flownBy, flyWith, PARKED, shuttleAt, testCard } from '../../../testing/index.js';
import { adaptiveAilerons } from './adaptive-ailerons.js';

testCard(adaptiveAilerons, {
  '[FAQ: Adaptive Ailerons] must move before the dial, and an overlap there costs no action': () => {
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
  '[FAQ: Adaptive Ailerons] an asteroid on the way costs a roll, but no action': () => {
    const match = flyWith('imperialtrainee adaptiveailerons', '3-straight', {
      pieces: [asteroidAt(450, 335)],
      dice: 'hit',
    }).use('card:adaptiveailerons:1-straight');
    expect([match.suffered('red-1'), match.offers('focus', 'red-1')]).toEqual([1, true]);
  },
});

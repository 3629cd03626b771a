import { STRESSED } from '../../../testing/cards/states.js';
import { flownBy, flyWith, isDiscarded, testCard } from '../../../testing/index.js';
import { inertialDampeners } from './inertial-dampeners.js';

testCard(inertialDampeners, {
  'stops the ship for a stress': () => {
    const match = flyWith('binayrepirate inertialdampeners', '3-koiogran', { state: STRESSED }).use(
      'card:inertialdampeners',
    );
    expect([flownBy(match), match.red.tokens.stress, isDiscarded(match, 'inertialdampeners')]).toEqual([
      ['white 0-stationary'],
      2,
      true,
    ]);
  },
  'is kept when declined': () => {
    const match = flyWith('binayrepirate inertialdampeners', '2-straight').choose('pass');
    expect([flownBy(match), isDiscarded(match, 'inertialdampeners')]).toEqual([['green 2-straight'], false]);
  },
});

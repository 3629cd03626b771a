import { flownBy, flyWith, isDiscarded, testCard } from '../../../testing/index.js';
import { contrabandCybernetics } from './contraband-cybernetics.js';

testCard(contrabandCybernetics, {
  'flies a red and acts while stressed': () => {
    const match = flyWith('binayrepirate contrabandcybernetics', '3-koiogran')
      .use('card:contrabandcybernetics')
      .choose('focus');
    expect([flownBy(match), match.red.tokens]).toEqual([['red 3-koiogran'], { stress: 2, focus: 1 }]);
  },
  'is kept when declined': () => {
    const match = flyWith('binayrepirate contrabandcybernetics', '3-koiogran').choose('pass');
    expect([match.offers('focus', 'red-1'), isDiscarded(match, 'contrabandcybernetics')]).toEqual([false, false]);
  },
});

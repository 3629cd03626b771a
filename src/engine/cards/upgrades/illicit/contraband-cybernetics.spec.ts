import { flownBy, flyWith, testCard } from '../../../testing/index.js';
import { contrabandCybernetics } from './contraband-cybernetics.js';

testCard(contrabandCybernetics, {
  'flies a red and acts while stressed': () => {
    const match = flyWith('binayrepirate contrabandcybernetics', '3-koiogran')
      .use('card:contrabandcybernetics')
      .choose('focus');
    expect([flownBy(match), match.red.tokens]).toEqual([['red 3-koiogran'], { stress: 2, focus: 1 }]);
  },
});

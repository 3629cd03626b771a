import { tableWith, testCard } from '../../../testing/index.js';
import { glitterstim } from './glitterstim.js';

testCard(glitterstim, {
  'changes focus results both ways for a stress': () => {
    const match = tableWith('ndrusuhlak glitterstim').choose('card:glitterstim').attack({ roll: 'focus focus' });
    expect([match.choose('card:glitterstim').results('attack').slice(0, 7), match.red.tokens.stress]).toEqual([
      'hit hit',
      1,
    ]);
    expect(match.attack({ by: 'blue-1', defense: 'focus focus' }).choose('card:glitterstim').results('defense')).toBe(
      'evade evade',
    );
  },
  'changes nothing when declined': () => {
    const match = tableWith('ndrusuhlak glitterstim').choose('pass').attack({ roll: 'focus focus' });
    expect([match.offers('card:glitterstim'), match.red.tokens]).toEqual([false, {}]);
  },
});

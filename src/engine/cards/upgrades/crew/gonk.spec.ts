import { choicesFor, flyWith, testCard } from '../../../testing/index.js';
import { gonk } from './gonk.js';

testCard(gonk, {
  '[FAQ: Gonk] stores a shield, and recovers it with another action': () => {
    const match = flyWith('spicerunner gonk experimentalinterface', '1-straight', { state: { shields: 0 } });
    expect(choicesFor(match, 'card:gonk')).toEqual(['store']);
    expect(match.choose('card:gonk:store').choose('card:experimentalinterface').red.shields).toBe(1);
  },
});

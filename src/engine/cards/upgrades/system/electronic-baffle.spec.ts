import { flyWith, testCard } from '../../../testing/index.js';
import { electronicBaffle } from './electronic-baffle.js';

testCard(electronicBaffle, {
  'trades a stress for a damage': () => {
    const match = flyWith('bluesquadronpilot electronicbaffle', '2-koiogran').use('card:electronicbaffle');
    expect([match.suffered('red-1'), match.red.tokens, match.options[0]]).toEqual([1, {}, 'focus']);
  },
  'leaves the stress when declined': () => {
    const match = flyWith('bluesquadronpilot electronicbaffle', '2-koiogran');
    expect(match.offers('card:electronicbaffle')).toBe(true);
    expect([match.choose('pass').red.tokens, match.suffered('red-1')]).toEqual([{ stress: 1 }, 0]);
  },
});

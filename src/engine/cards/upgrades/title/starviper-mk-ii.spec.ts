import { choicesFor, flyWith, testCard } from '../../../testing/index.js';
import { starViperMkII } from './starviper-mk-ii.js';

testCard(starViperMkII, {
  'rolls only on the bank template': () => {
    const match = flyWith('blacksunenforcer starvipermkii', '1-straight', { blue: ['wedgeantilles'] });
    expect(choicesFor(match, 'barrel-roll')).toEqual(['left-forward', 'left-back', 'right-forward', 'right-back']);
    expect(match.choose('barrel-roll:right-forward').red.pose?.heading).toBe(315);
  },
});

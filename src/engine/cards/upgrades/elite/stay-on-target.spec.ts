import { choicesFor, flownBy, flyWith, testCard } from '../../../testing/index.js';
import { stayOnTarget } from './stay-on-target.js';

testCard(stayOnTarget, {
  'changes to a maneuver of the same speed, which is red whatever else says': () => {
    const match = flyWith('wedgeantilles stayontarget r2astromech', '1-straight');
    expect(choicesFor(match, 'card:stayontarget')).toEqual(['1-bank-left', '1-bank-right']);
    expect(flownBy(match.choose('card:stayontarget:1-bank-left'))).toEqual(['red 1-bank-left']);
  },
  'leaves the colour alone when declined': () =>
    expect(flownBy(flyWith('wedgeantilles stayontarget', '1-straight').to('combat'))).toEqual(['green 1-straight']),
});

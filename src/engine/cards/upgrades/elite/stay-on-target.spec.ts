import { choicesFor, flownBy, flyWith, testCard } from '../../../testing/index.js';
import { stayOnTarget } from './stay-on-target.js';

testCard(stayOnTarget, {
  '[FAQ: Stay on Target] changes to a maneuver of the same speed, which is red whatever else says': () => {
    const match = flyWith('wedgeantilles stayontarget r2astromech', '1-straight');
    expect(choicesFor(match, 'card:stayontarget')).toEqual(['1-bank-left', '1-bank-right']);
    expect(flownBy(match.choose('card:stayontarget:1-bank-left'))).toEqual(['red 1-bank-left']);
  },
  'leaves the colour alone when declined': () =>
    expect(flownBy(flyWith('wedgeantilles stayontarget', '1-straight').to('combat'))).toEqual(['green 1-straight']),
  '[FAQ: Stay on Target] stays red when Navigator then changes it': () => {
    const match = flyWith('landocalrissian stayontarget navigator', '2-straight').use('card:stayontarget:2-bank-left');
    expect(match.option('card:navigator:1-bank-left').difficulty).toBe('red');
    expect(flownBy(match.choose('card:navigator:1-bank-left'))).toEqual(['red 1-bank-left']);
  },
});

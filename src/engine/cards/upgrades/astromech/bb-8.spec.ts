import { actionsOf, flownBy, flyWith, testCard } from '../../../testing/index.js';
import { bb8 } from './bb-8.js';

testCard(bb8, {
  'rolls before a green, which then clears Push the Limit’s stress': () => {
    const match = flyWith('wedgeantilles bb8 pushthelimit', '1-straight')
      .use('card:bb8')
      .choose('barrel-roll:left')
      .choose('card:pushthelimit');
    expect(match.red).toMatchObject({ pose: { x: 370, y: 380 }, tokens: { focus: 1 } });
    expect(match.red.tokens.stress).toBeUndefined();
  },
  'not before a white': () => expect(flyWith('rookiepilot bb8', '3-straight').offers('card:bb8')).toBe(false),
  'may roll before Stay on Target makes the green a red': () => {
    const match = flyWith('wedgeantilles bb8 stayontarget', '1-straight')
      .use('card:bb8')
      .choose('barrel-roll:left')
      .use('card:stayontarget:1-bank-left');
    expect([actionsOf(match), flownBy(match)]).toEqual([['barrel-roll'], ['red 1-bank-left']]);
  },
});

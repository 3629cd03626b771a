import { flyWith, testCard } from '../../../testing/index.js';
import { ap5 } from './ap-5.js';

const coordinating = (stress: number) =>
  flyWith('ap5', '1-straight', { wingmen: [['rookiepilot', { tokens: { stress } }]] }).use('coordinate:red-2');

testCard(ap5, {
  'takes two stress so that a stressed friend can act': () => {
    const match = coordinating(1).choose('card:ap5').choose('focus');
    expect([match.red.tokens, match.ship('red-2').tokens]).toEqual([{ stress: 2 }, { focus: 1 }]);
  },
  'is not asked for an unstressed friend': () => expect(coordinating(0).offers('card:ap5')).toBe(false),
});

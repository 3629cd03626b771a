import { cr90, epic, testCard, tieAt } from '../../../testing/index.js';
import { singleTurbolasers } from './single-turbolasers.js';

const ABEAM = { blue: [tieAt(750, 320)] };

testCard(singleTurbolasers, {
  'doubles agility and turns a focus': () => {
    const match = epic(cr90('singleturbolasers'), ABEAM);
    expect(match.option('singleturbolasers:blue-1').defenseDice).toBe(6);
    match.attack({ weapon: 'singleturbolasers', roll: 'focus focus' }).use('card:singleturbolasers');
    expect([match.results('attack'), match.red.upgrades[0]?.tokens]).toEqual(['hit focus blank blank', {}]);
  },
  'needs energy on the card': () => {
    expect(
      epic(cr90('singleturbolasers'), {
        ...ABEAM,
        state: { upgrades: [{ xws: 'singleturbolasers', tokens: { energy: 1 } }] },
      }).offers('singleturbolasers:blue-1'),
    ).toBe(false);
  },
});

import { flyHuge, GR75, isDiscarded, testCard, xWingAt } from '../../../testing/index.js';
import { carlistRieekan } from './carlist-rieekan.js';

testCard(carlistRieekan, {
  'makes friends move at skill 12': () => {
    const match = flyHuge(`${GR75} carlistrieekan`, '1-straight', { wingmen: [xWingAt(1200, 100)] }).use(
      'card:carlistrieekan',
    );
    expect([match.red.skill, match.ship('red-2').skill, match.blue.skill, match.to('combat').red.skill]).toEqual([
      12, 12, 1, 3,
    ]);
  },
  'is kept when declined': () => {
    const match = flyHuge(`${GR75} carlistrieekan`, '1-straight').choose('pass');
    expect([match.red.skill, isDiscarded(match, 'carlistrieekan')]).toEqual([3, false]);
  },
});

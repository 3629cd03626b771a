import { flyHuge, GR75, testCard, xWingAt } from '../../../testing/index.js';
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
});

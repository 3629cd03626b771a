import { choicesFor, flyWith, testCard } from '../../../testing/index.js';
import { intensity } from './intensity.js';

testCard(intensity, {
  'gives a token for a boost, and takes one to turn back': () => {
    const match = flyWith('poedameron intensity', '2-straight').use('boost:straight').choose('card:intensity:evade');
    expect([match.red.upgrades[0]?.face, choicesFor(match, 'card:intensity')]).toEqual(['exhausted', ['evade']]);
    expect(match.choose('card:intensity:evade').red.upgrades[0]?.face).toBe('ready');
  },
  'not for other actions': () =>
    expect(
      choicesFor(flyWith('poedameron intensity', '2-straight').use('focus', { ship: 'red-1' }), 'card:intensity'),
    ).toEqual([]),
});

import { flyHuge, GR75, testCard, xWingAt } from '../../../testing/index.js';
import { commsBooster } from './comms-booster.js';

testCard(commsBooster, {
  "swaps a friend's stress for focus": () => {
    const match = flyHuge(`${GR75} commsbooster`, '1-straight', {
      wingmen: [xWingAt(300, 200, 0, { tokens: { stress: 3 } })],
    }).use('card:commsbooster:red-2');
    expect([match.ship('red-2').tokens, match.red.energy]).toEqual([{ focus: 1 }, 3]);
  },
  'does not reach a friend beyond Range 3': () =>
    expect(
      flyHuge(`${GR75} commsbooster`, '1-straight', { wingmen: [xWingAt(1200, 200)] }).offers(
        'card:commsbooster:red-2',
      ),
    ).toBe(false),
});

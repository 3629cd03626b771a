import { epic, GOZANTI, testCard, tieAt } from '../../../testing/index.js';
import { ordnanceExperts } from './ordnance-experts.js';

testCard(ordnanceExperts, {
  "turns a blank of a friend's ordnance": () => {
    const start = () =>
      epic(`${GOZANTI} ordnanceexperts`, {
        wingmen: [['scimitarsquadronpilot homingmissiles', { at: [550, 320], locks: ['blue-1'] }]],
        blue: [tieAt(550, 520)],
      });
    expect(
      start().attack({ by: 'red-2', weapon: 'homingmissiles' }).use('card:ordnanceexperts').results('attack'),
    ).toBe('hit blank blank blank');
    expect(start().attack({ by: 'red-2' }).offers('card:ordnanceexperts')).toBe(false);
  },
});

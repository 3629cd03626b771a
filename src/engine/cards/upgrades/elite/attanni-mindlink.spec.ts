import type { ManeuverId } from '../../../geometry/index.js';
import { asteroidAt, flyWith, testCard, type TestMatch } from '../../../testing/index.js';
import { attanniMindlink } from './attanni-mindlink.js';

const linked = (maneuver: ManeuverId, tokens = {}) =>
  flyWith('tansariipointveteran attannimindlink', maneuver, {
    wingmen: [['ndrusuhlak attannimindlink', { tokens }], 'binayrepirate'],
  });

const gains = (match: TestMatch, token: 'focus' | 'stress') =>
  ['red-1', 'red-2', 'red-3'].map((ship) => match.gained(ship, token));

testCard(attanniMindlink, {
  'shares focus and stress with the linked ship only': () => {
    expect(gains(linked('2-straight').use('focus', { ship: 'red-1' }), 'focus')).toEqual([1, 1, 0]);
    expect(gains(linked('3-koiogran').to('combat'), 'stress')).toEqual([1, 1, 0]);
  },
  'not with one that has the token': () =>
    expect(gains(linked('2-straight', { focus: 1 }).use('focus', { ship: 'red-1' }), 'focus')).toEqual([1, 0, 0]),
  '[FAQ: Attanni Mindlink] two tokens from one effect pass on as one': () =>
    expect(
      gains(
        flyWith('palobgodalhi attannimindlink reconspecialist', '2-straight', {
          wingmen: ['ndrusuhlak attannimindlink'],
        }).use('focus', { ship: 'red-1' }),
        'focus',
      ),
    ).toEqual([2, 1, 0]),
  '[FAQ: Attanni Mindlink] a red maneuver off the table stresses nobody': () =>
    expect(
      gains(
        flyWith('tansariipointveteran attannimindlink', '3-koiogran', {
          state: { at: [100, 800] },
          wingmen: ['ndrusuhlak attannimindlink'],
        }).to('combat'),
        'stress',
      ),
    ).toEqual([0, 0, 0]),
  '[FAQ: Attanni Mindlink] a red maneuver passes on its stress before an asteroid destroys the ship': () => {
    const match = flyWith('tansariipointveteran attannimindlink', '3-koiogran', {
      state: { shields: 0, hull: 1 },
      wingmen: ['ndrusuhlak attannimindlink'],
      pieces: [asteroidAt(450, 380)],
      dice: 'hit',
    }).to('combat');
    expect([match.red.status, match.gained('red-2', 'stress')]).toEqual(['destroyed', 1]);
  },
});

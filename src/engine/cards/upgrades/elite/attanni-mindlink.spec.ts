import type { ManeuverId } from '../../../geometry/index.js';
import { flyWith, testCard, type TestMatch } from '../../../testing/index.js';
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
});

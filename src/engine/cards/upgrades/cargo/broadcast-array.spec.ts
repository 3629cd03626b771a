import { flyHuge, GOZANTI, testCard } from '../../../testing/index.js';
import { broadcastArray } from './broadcast-array.js';

testCard(broadcastArray, {
  'adds jam': () => {
    expect(flyHuge(`${GOZANTI} broadcastarray`, '1-straight').offers('jam:blue-1')).toBe(true);
  },
});

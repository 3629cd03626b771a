import { flyWith, testCard } from '../../../testing/index.js';
import { leeboCrew } from './leebo.js';

testCard(leeboCrew, {
  'boosts for an ion token': () =>
    expect(flyWith('rebeloperative leebo', '1-straight').use('card:leebo').choose('boost:straight').red).toMatchObject({
      pose: { y: 460 },
      tokens: { ion: 1 },
    }),
});

import { flyWith, testCard } from '../../../testing/index.js';
import { landoCalrissianCrew } from './lando-calrissian.js';

testCard(landoCalrissianCrew, {
  'gives a token for each result': () =>
    expect(
      ['focus evade', 'evade blank'].map(
        (dice) =>
          flyWith('rebeloperative landocalrissian', '1-straight').use('card:landocalrissian', { dice }).red.tokens,
      ),
    ).toEqual([{ focus: 1, evade: 1 }, { evade: 1 }]),
});

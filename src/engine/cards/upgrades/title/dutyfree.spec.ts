import { flyHuge, GR75, testCard, tieAt } from '../../../testing/index.js';
import { dutyfree } from './dutyfree.js';

testCard(dutyfree, {
  'jams at Range 3': () => {
    expect(
      [`${GR75} dutyfree`, GR75].map((cards) =>
        flyHuge(cards, '1-straight', { blue: [tieAt(750, 200)] }).offers('jam:blue-1'),
      ),
    ).toEqual([true, false]);
  },
});

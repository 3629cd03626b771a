import { attackWith, testCard } from '../../../testing/index.js';
import { krassisTrelix } from './krassis-trelix.js';

testCard(krassisTrelix, {
  'rerolls a die only with a secondary weapon': () =>
    expect(
      ['heavylasercannon', 'primary'].map((weapon) =>
        attackWith('krassistrelix heavylasercannon', { weapon }).offers('card:krassistrelix'),
      ),
    ).toEqual([true, false]),
});

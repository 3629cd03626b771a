import { tableWith, testCard } from '../../../testing/index.js';
import { decoy } from './decoy.js';

testCard(decoy, {
  'swaps skills': () =>
    expect(
      tableWith('wedgeantilles decoy', { wingmen: ['rookiepilot'] })
        .choose('card:decoy:red-2')
        .view.ships.map(({ skill }) => skill),
    ).toEqual([2, 9, 1]),
  'is not asked about a friend of the same skill': () =>
    expect(tableWith('redsquadronveteran decoy', { wingmen: ['redsquadronveteran'] }).offers('card:decoy:red-2')).toBe(
      false,
    ),
});

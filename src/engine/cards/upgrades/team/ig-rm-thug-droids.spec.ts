import { cr90, epic, testCard, tieAt } from '../../../testing/index.js';
import { igRmThugDroids } from './ig-rm-thug-droids.js';

const ABEAM = { blue: [tieAt(750, 320)] };

testCard(igRmThugDroids, {
  'turns a hit to a crit': () => {
    expect(
      epic(cr90('igrmthugdroids'), ABEAM).attack({ roll: 'hit' }).use('card:igrmthugdroids').results('attack'),
    ).toBe('crit blank blank blank');
  },
  'is not asked without a hit': () =>
    expect(epic(cr90('igrmthugdroids'), ABEAM).attack({ roll: 'focus' }).offers('card:igrmthugdroids')).toBe(false),
});

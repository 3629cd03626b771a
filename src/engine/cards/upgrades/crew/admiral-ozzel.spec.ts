import { flyHuge, GOZANTI, testCard } from '../../../testing/index.js';
import { admiralOzzel } from './admiral-ozzel.js';

testCard(admiralOzzel, {
  'turns shields into energy': () => {
    expect(
      flyHuge(`${GOZANTI} admiralozzel`, '4-straight', { state: { energy: 0 } }).use('card:admiralozzel', { input: 3 })
        .red,
    ).toMatchObject({ shields: 2, energy: 4 });
  },
  'is not offered without shields': () =>
    expect(
      flyHuge(`${GOZANTI} admiralozzel`, '4-straight', { state: { energy: 0, shields: 0 } }).offers(
        'card:admiralozzel',
      ),
    ).toBe(false),
});

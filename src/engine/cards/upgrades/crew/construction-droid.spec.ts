import { choicesFor, flyHuge, GR75, testCard } from '../../../testing/index.js';
import { constructionDroid } from './construction-droid.js';

const HURT = {
  damage: [
    { faceUp: false, section: 'aft' as const },
    { faceUp: true, card: 'direct-hit' },
  ],
};

testCard(constructionDroid, {
  'repairs during a recover': () => {
    expect(
      flyHuge(`${GR75} constructiondroid`, '4-straight', { state: { ...HURT, shields: 0 } })
        .use('recover')
        .use('card:constructiondroid:aft').red,
    ).toMatchObject({ shields: 3, hull: 6 });
  },
  'is not asked without a face-down card': () =>
    expect(
      choicesFor(
        flyHuge(`${GR75} constructiondroid`, '4-straight', { state: { shields: 0 } }).use('recover'),
        'card:constructiondroid',
      ),
    ).toEqual([]),
});

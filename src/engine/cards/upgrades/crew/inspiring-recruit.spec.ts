import { flyWith, testCard } from '../../../testing/index.js';
import { inspiringRecruit } from './inspiring-recruit.js';

testCard(inspiringRecruit, {
  'clears a second stress, once': () => {
    const match = flyWith('rebeloperative inspiringrecruit', '1-straight', { state: { tokens: { stress: 3 } } }).use(
      'card:inspiringrecruit',
    );
    expect([match.offers('card:inspiringrecruit'), match.red.tokens]).toEqual([false, { stress: 1 }]);
  },
});

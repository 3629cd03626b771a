import { tableWith, testCard } from '../../../testing/index.js';
import { elloAsty } from './ello-asty.js';

testCard(elloAsty, {
  'has white Tallon rolls until he is stressed': () => {
    const colour = (stress: number) =>
      tableWith('elloasty', { phase: 'planning', state: { tokens: { stress } } }).option('3-tallon-left').difficulty;
    expect([colour(0), colour(1)]).toEqual(['white', 'red']);
  },
});

import { isDiscarded, tableWith, testCard } from '../../../testing/index.js';
import { r4e1 } from './r4-e1.js';

const stressedBomber = () =>
  tableWith('solsixxa havoc r4e1 proximitymines', { phase: 'planning', state: { tokens: { stress: 3 } } }).fly(
    '2-straight',
  );

testCard(r4e1, {
  'drops a mine while stressed, and can then be discarded to shed stress': () => {
    const match = stressedBomber().use('card:proximitymines');
    const stress = match.red.tokens.stress ?? 0;
    expect([match.use('card:r4e1').red.tokens.stress, isDiscarded(match, 'r4e1')]).toEqual([stress - 1, true]);
  },
  'allows no other action': () => expect(stressedBomber().offers('focus', 'red-1')).toBe(false),
});

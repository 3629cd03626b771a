import { tableWith, testCard } from '../../../testing/index.js';
import { intimidation } from './intimidation.js';

testCard(intimidation, {
  'lowers the agility of an enemy that it touches': () =>
    expect(
      tableWith('wedgeantilles intimidation', {
        state: { touching: ['blue-1'] },
        blue: [['academypilot', { at: [450, 340] }], 'academypilot'],
      }).view.ships.map(({ agility }) => agility),
    ).toEqual([2, 2, 3]),
});

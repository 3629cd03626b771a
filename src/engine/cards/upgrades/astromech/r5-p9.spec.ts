import { tableWith, testCard } from '../../../testing/index.js';
import { r5p9 } from './r5-p9.js';

testCard(r5p9, {
  'spends a focus on a shield': () =>
    expect(
      tableWith('rookiepilot r5p9', { state: { shields: 0, tokens: { focus: 1 } } }).use('card:r5p9').red.shields,
    ).toBe(1),
  'needs the focus': () =>
    expect(tableWith('rookiepilot r5p9', { state: { shields: 0 } }).offers('card:r5p9')).toBe(false),
});

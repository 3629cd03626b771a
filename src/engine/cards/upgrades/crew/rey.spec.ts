import { tableWith, testCard } from '../../../testing/index.js';
import { reyCrew } from './rey.js';

testCard(reyCrew, {
  'keeps a focus for a later combat': () => {
    const match = tableWith('rebeloperative rey', { state: { tokens: { focus: 1 } }, range: 5 }).use('card:rey');
    expect(match.red.upgrades[0]?.tokens).toEqual({ focus: 1 });
    expect(match.fly().use('card:rey').red).toMatchObject({ tokens: { focus: 1 }, upgrades: [{ tokens: {} }] });
  },
  'has nothing to give at first': () => expect(tableWith('rebeloperative rey').offers('card:rey')).toBe(false),
});

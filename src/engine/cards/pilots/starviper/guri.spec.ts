import { tableWith, testCard } from '../../../testing/index.js';
import { guri } from './guri.js';

testCard(guri, {
  'gains a focus token at Range 1 of an enemy': () =>
    expect(tableWith('guri', { range: 1 }).use('card:guri').red.tokens.focus).toBe(1),
  'gains none at Range 2': () => expect(tableWith('guri').offers('card:guri')).toBe(false),
});

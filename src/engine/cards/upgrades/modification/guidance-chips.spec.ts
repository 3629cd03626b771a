import { attackWith, fireLocked, testCard } from '../../../testing/index.js';
import { guidanceChips } from './guidance-chips.js';

const guided = (pilot: string) =>
  fireLocked(`${pilot} guidancechips plasmatorpedoes`).use('card:guidancechips').results('attack');

testCard(guidanceChips, {
  'give a hit, or a crit with a primary weapon value of 3': () =>
    expect(['goldsquadronpilot', 'rookiepilot'].map(guided)).toEqual([
      'hit blank blank blank',
      'crit blank blank blank',
    ]),
  'work on one half of a double attack': () =>
    expect(
      fireLocked('banditsquadronpilot guidancechips clustermissiles')
        .use('card:guidancechips')
        .offers('card:guidancechips'),
    ).toBe(false),
  'do not help the primary weapon': () =>
    expect(attackWith('rookiepilot guidancechips').offers('card:guidancechips')).toBe(false),
});

import { takeCriticalHit } from '../../../testing/cards/damage.js';
import { defendWith, testCard } from '../../../testing/index.js';
import { reinforcedDeflectors } from './reinforced-deflectors.js';

const shieldsAfter = (roll: string) =>
  defendWith('omicrongrouppilot reinforceddeflectors', { roll, range: 1 }).red.shields;

testCard(reinforcedDeflectors, {
  '[FAQ: Reinforced Deflectors] recover a shield after 3 damage': () => expect(shieldsAfter('hit hit crit')).toBe(3),
  '[FAQ: Reinforced Deflectors] but not after 2': () => expect(shieldsAfter('hit hit')).toBe(3),
  '[FAQ: Reinforced Deflectors] count a Direct Hit! as one': () =>
    expect(
      takeCriticalHit('omicrongrouppilot reinforceddeflectors', {
        roll: 'hit crit',
        damageCards: ['damaged-engine', 'direct-hit'],
      }).red,
    ).toMatchObject({
      hull: 2,
      shields: 0,
    }),
  '[FAQ: Reinforced Deflectors] do not count the shield that Plasma Torpedoes strip, and recover after it': () =>
    expect(
      [
        ['hit hit', 5],
        ['hit hit hit', 3],
      ].map(
        ([roll, shields]) =>
          defendWith('omicrongrouppilot reinforceddeflectors', {
            state: { shields },
            roll,
            weapon: 'plasmatorpedoes',
            blue: [['rookiepilot plasmatorpedoes', { locks: ['red-1'] }]],
          }).red.shields,
      ),
    ).toEqual([2, 1]),
  '[FAQ: Reinforced Deflectors] do not count Darth Vader’s damage, which comes after the attack': () =>
    expect(
      defendWith('lothalrebel reinforceddeflectors', {
        roll: 'hit hit',
        initiative: 'blue',
        blue: ['patrolleader darthvader'],
      }).use('card:darthvader').red.shields,
    ).toBe(3),
});

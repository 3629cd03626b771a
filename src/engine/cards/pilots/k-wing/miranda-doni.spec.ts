import { attackWith, choicesFor, diceCount, fireTwice, rollSizes, testCard } from '../../../testing/index.js';
import { mirandaDoni } from './miranda-doni.js';

testCard(mirandaDoni, {
  'spends a shield for a die': () => {
    const match = attackWith('mirandadoni');
    expect(choicesFor(match, 'card:mirandadoni')).toEqual(['spend']);
    expect([match.choose('card:mirandadoni:spend').red.shields, diceCount(match, 'attack')]).toEqual([3, 3]);
  },
  '[FAQ: Miranda Doni] recovers one on a single half of a Twin Laser Turret attack': () => {
    const match = attackWith('mirandadoni twinlaserturret', { weapon: 'twinlaserturret', state: { shields: 1 } });
    match.choose('card:mirandadoni:recover').finishAttack();
    expect([
      match.red.shields,
      match.events('dice-rolled', { pool: 'attack' }).map(({ results }) => results.length),
    ]).toEqual([2, [2, 3]]);
  },
  '[FAQ: Miranda Doni] may wait for the second half': () =>
    expect(rollSizes(fireTwice('mirandadoni').choose('pass').choose('card:mirandadoni:spend'), 'attack')).toEqual([
      3, 4,
    ]),
});

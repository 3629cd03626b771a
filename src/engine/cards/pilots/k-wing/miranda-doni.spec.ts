import { attackWith, choicesFor, diceCount, testCard } from '../../../testing/index.js';
import { mirandaDoni } from './miranda-doni.js';

testCard(mirandaDoni, {
  'spends a shield for a die': () => {
    const match = attackWith('mirandadoni');
    expect(choicesFor(match, 'card:mirandadoni')).toEqual(['spend']);
    expect([match.choose('card:mirandadoni:spend').red.shields, diceCount(match, 'attack')]).toEqual([3, 3]);
  },
  'recovers one on a single half of a Twin Laser Turret attack': () => {
    const match = attackWith('mirandadoni twinlaserturret', { weapon: 'twinlaserturret', state: { shields: 1 } });
    match.choose('card:mirandadoni:recover').finishAttack();
    expect([
      match.red.shields,
      match.events('dice-rolled', { pool: 'attack' }).map(({ results }) => results.length),
    ]).toEqual([2, [2, 3]]);
  },
});

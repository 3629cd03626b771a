import { attackWith, table, testCard } from '../../testing/index.js';
import { shadowed } from './shadowed.js';

testCard(shadowed, {
  'lends the pilot skill after set-up, upgrades included': () => {
    const match = table({ phase: 'setup', red: ['thweek'], blue: ['darthvader veteraninstincts'] }).use(
      'card:thweek:blue-1:shadowed',
    );
    expect([match.red.skill, match.fly().red.skill]).toEqual([4, 11]);
  },
  'keeps it when the ship is destroyed': () => {
    const match = attackWith('thweek', {
      blue: [['maulermithel', { hull: 1, conditions: ['shadowed'] }], 'academypilot'],
      roll: 'hit',
    }).to('planning');
    expect([match.blue.status, match.red.skill]).toEqual(['destroyed', 7]);
  },
});

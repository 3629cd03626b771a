import { actionsOf, attackWith, defendWith, table, testCard } from '../../testing/index.js';
import { mimicked } from './mimicked.js';

testCard(mimicked, {
  'lends the ability, which outlasts its owner': () => {
    const match = attackWith('thweek', {
      range: 1,
      wingmen: ['talonbanecobra'],
      blue: ['academypilot', ['maulermithel', { hull: 1, conditions: ['mimicked'] }]],
      by: 'red-2',
      target: 'blue-2',
      roll: 'hit',
    });
    expect([match.ship('blue-2').status, match.option('primary:blue-1', 'red-1').attackDice]).toEqual(['destroyed', 5]);
  },
  'works from set-up': () => {
    const match = table({ phase: 'setup', red: ['thweek'], blue: ['darthvader'] }).use('card:thweek:blue-1:mimicked');
    expect(actionsOf(match.fly().use('focus', { ship: 'red-1' }).use('barrel-roll:left', { ship: 'red-1' }))).toEqual([
      'focus',
      'barrel-roll',
    ]);
  },
  'lets him assign no condition': () => {
    const match = defendWith('thweek', {
      blue: [['tiesilencer/kyloren', { conditions: ['mimicked'] }]],
      roll: 'hit',
    }).finishAttack();
    expect(match.events('condition-assigned', { condition: 'illshowyouthedarkside' })).toEqual([]);
  },
});

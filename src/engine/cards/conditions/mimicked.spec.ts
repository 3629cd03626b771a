import { actionsOf, attackWith, conditionsOn, defendWith, table, tableWith, testCard } from '../../testing/index.js';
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
  'nor Crimson Leader’s or Captain Rex’s': () => {
    const shoot = (pilot: string) =>
      attackWith('thweek', { blue: [[pilot, { conditions: ['mimicked'] }]], roll: 'hit' });
    expect(shoot('crimsonleader').offers('card:crimsonleader', 'red-1')).toBe(false);
    expect(conditionsOn(shoot('captainrex').finishAttack(), 'blue-1')).toEqual(['mimicked']);
  },
  'lends nothing while its own pilot is injured, whatever Thweek’s is': () => {
    const injured = { damage: [{ faceUp: true, card: 'injured-pilot' }] };
    const dice = (thweek: object, mauler: object) =>
      tableWith('thweek', {
        range: 1,
        deck: 'core',
        state: thweek,
        blue: [['maulermithel', { conditions: ['mimicked'], ...mauler }]],
      }).option('primary:blue-1', 'red-1').attackDice;
    expect([dice(injured, {}), dice({}, injured)]).toEqual([5, 4]);
  },
});

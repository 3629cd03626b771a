import { withCondition } from '../../testing/cards/states.js';
import { conditionsOn, tableWith, testCard } from '../../testing/index.js';
import { suppressiveFire } from './suppressive-fire.js';

const suppressed = (rex = {}) =>
  tableWith('academypilot', {
    ...withCondition('suppressivefire'),
    blue: [['captainrex', rex], 'rookiepilot'],
    wingmen: ['howlrunner'],
  });

testCard(suppressiveFire, {
  'takes a die from attacks on anyone but Rex': () =>
    expect(['blue-1', 'blue-2'].map((ship) => suppressed().option(`primary:${ship}`, 'red-1').attackDice)).toEqual([
      2, 1,
    ]),
  'ends with an attack on him': () => expect(conditionsOn(suppressed().attack(), 'red-1')).toEqual([]),
  'or with him': () =>
    expect(conditionsOn(suppressed({ hull: 1 }).attack({ by: 'red-2', roll: 'hit' }).finishAttack(), 'red-1')).toEqual(
      [],
    ),
  'lasts as long as he keeps attacking': () => {
    expect(conditionsOn(suppressed().attack({ by: 'blue-1' }).to('planning'), 'red-1')).toEqual(['suppressivefire']);
    expect(conditionsOn(suppressed().to('planning'), 'red-1')).toEqual([]);
  },
  'ends when he flees': () => {
    const match = tableWith('academypilot', {
      ...withCondition('suppressivefire'),
      phase: 'planning',
      blue: [['captainrex', { at: [450, 880, 0] }], 'rookiepilot'],
    });
    match.fly({ 'blue-1': '3-straight' }).playUntil(() => match.blue.status === 'destroyed');
    expect([match.state.phase, conditionsOn(match, 'red-1')]).toEqual(['combat', []]);
  },
});

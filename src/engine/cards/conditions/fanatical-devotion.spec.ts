import { FOCUSED, withCondition } from '../../testing/cards/states.js';
import { attackWith, conditionsOn, type Skirmish, testCard } from '../../testing/index.js';
import { fanaticalDevotion } from './fanatical-devotion.js';

const fanatic = (spec: Skirmish) =>
  attackWith('alphasquadronpilot', { ...withCondition('fanaticaldevotion', FOCUSED), ...spec });

testCard(fanaticalDevotion, {
  'makes the first focused hit uncancelable': () => {
    const match = fanatic({ roll: 'focus focus crit', defense: 'evade evade evade' }).use('focus');
    expect(match.events('results-compared')).toMatchObject([{ hits: 1, crits: 0 }]);
  },
  'sets nothing aside without a focus result': () =>
    expect(fanatic({ roll: 'hit', defense: 'evade' }).use('focus').suffered('blue-1')).toBe(0),
  'bars focus tokens when defending': () => expect(fanatic({ by: 'blue-1' }).offers('focus')).toBe(false),
  'ends with the round': () => expect(conditionsOn(fanatic({}).to('planning'), 'red-1')).toEqual([]),
});

import { choicesFor, flyWith, testCard } from '../../../testing/index.js';
import { blackOne } from './black-one.js';

const hunted = () => flyWith('poedameron blackone', '1-straight', { blue: [['academypilot', { locks: ['red-1'] }]] });

testCard(blackOne, {
  'sheds a lock after a boost only': () => {
    expect(hunted().use('boost:straight').choose('card:blackone:red-1:blue-1').blue.locks).toEqual([]);
    expect(choicesFor(hunted().use('focus', { ship: 'red-1' }), 'card:blackone')).toEqual([]);
  },
});

import { TWO_TIES } from '../../../testing/cards/states.js';
import { tableWith, testCard } from '../../../testing/index.js';
import { agentKallus } from './agent-kallus.js';

const kallus = () => tableWith('omicrongrouppilot agentkallus', { blue: TWO_TIES }).choose('card:agentkallus:blue-2');

testCard(agentKallus, {
  'chooses as the first round starts, and only then': () => {
    const match = tableWith('omicrongrouppilot agentkallus', { blue: TWO_TIES, phase: 'planning' }).choose(
      'card:agentkallus:blue-2',
    );
    expect(match.fly().offers('card:agentkallus:blue-1')).toBe(false);
  },
  'helps against that ship, both ways': () => {
    const match = kallus().attack({ target: 'blue-2', roll: 'focus' }).use('card:agentkallus');
    match.attack({ by: 'blue-2', roll: 'hit', defense: 'focus' }).use('card:agentkallus');
    expect([match.suffered('blue-2'), match.suffered('red-1')]).toEqual([1, 0]);
  },
  'and against no other': () => expect(kallus().attack({ roll: 'focus' }).offers('card:agentkallus')).toBe(false),
});

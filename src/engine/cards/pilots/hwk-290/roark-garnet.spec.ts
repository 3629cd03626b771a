import { tableWith, testCard } from '../../../testing/index.js';
import { roarkGarnet } from './roark-garnet.js';

testCard(roarkGarnet, {
  'has a friend fire first, for the phase': () => {
    const match = tableWith('roarkgarnet', { wingmen: ['rookiepilot'], blue: ['darthvader'] });
    expect([match.decision.ship, match.ship('red-2').skill, match.to('planning').ship('red-2').skill]).toEqual([
      'red-2',
      12,
      2,
    ]);
  },
  'leaves a friend beyond Range 3 alone': () =>
    expect(tableWith('roarkgarnet', { wingmen: [['rookiepilot', { at: [850, 300] }]] }).ship('red-2').skill).toBe(2),
});

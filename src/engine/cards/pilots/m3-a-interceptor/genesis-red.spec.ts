import { flyWith, testCard } from '../../../testing/index.js';
import { genesisRed } from './genesis-red.js';

testCard(genesisRed, {
  'matches the tokens of the ship that he locks': () => {
    const match = flyWith('genesisred', '2-straight', {
      range: 4,
      state: { tokens: { focus: 1 } },
      blue: [['academypilot', { tokens: { focus: 2, evade: 1 } }]],
    }).use('target-lock:blue-1');
    expect([match.gained('red-1', 'focus'), match.gained('red-1', 'evade')]).toEqual([1, 1]);
  },
  'gains nothing from a ship with no tokens': () => {
    const match = flyWith('genesisred', '2-straight', { range: 4 }).use('target-lock:blue-1');
    expect([match.gained('red-1', 'focus'), match.gained('red-1', 'evade')]).toEqual([0, 0]);
  },
});

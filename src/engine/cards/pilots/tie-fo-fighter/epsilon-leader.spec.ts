import { tableWith, testCard } from '../../../testing/index.js';
import { epsilonLeader } from './epsilon-leader.js';

testCard(epsilonLeader, {
  'calms himself and friends at Range 1': () => {
    const tokens = { stress: 2 };
    const { state } = tableWith('epsilonleader', {
      state: { tokens },
      wingmen: [
        ['academypilot', { tokens }],
        ['academypilot', { tokens, at: [200, 300] }],
      ],
    });
    expect(state.ships.slice(0, 3).map((ship) => ship.tokens.stress)).toEqual([1, 1, 2]);
  },
});

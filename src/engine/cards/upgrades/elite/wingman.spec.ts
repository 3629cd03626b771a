import { tableWith, testCard } from '../../../testing/index.js';
import { wingman } from './wingman.js';

testCard(wingman, {
  'takes a stress from a neighbour, not from itself': () => {
    const state = { tokens: { stress: 1 } };
    expect(
      tableWith('wedgeantilles wingman', { state, wingmen: [['rookiepilot', state]] }).view.ships.map(
        ({ tokens }) => tokens,
      ),
    ).toEqual([{ stress: 1 }, {}, {}]);
  },
});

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
  '[FAQ: Wingman] the neighbour has removed nothing itself, for Kyle Katarn or an Inspiring Recruit': () =>
    expect(
      ['kylekatarn', 'inspiringrecruit'].map((crew) => {
        const match = tableWith('wedgeantilles wingman', {
          wingmen: [[`rebeloperative ${crew}`, { tokens: { stress: 2 } }]],
        });
        return [match.offers(`card:${crew}`), match.ship('red-2').tokens.stress];
      }),
    ).toEqual([
      [false, 1],
      [false, 1],
    ]),
});

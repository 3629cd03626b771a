import { flyWith, testCard } from '../../../testing/index.js';
import { redline } from './redline.js';

testCard(redline, {
  'takes a second lock on the same ship': () =>
    expect(
      flyWith('redline', '2-straight', { range: 4 }).use('target-lock:blue-1').choose('card:redline').state.ships[0]
        ?.locks,
    ).toEqual(['blue-1', 'blue-1']),
  'gives up both to lock another': () => {
    const match = flyWith('redline', '2-straight', {
      range: 4,
      state: { locks: ['blue-1', 'blue-1'] },
      blue: ['academypilot', 'obsidiansquadronpilot'],
    });
    expect(match.use('target-lock:blue-2').state.ships[0]?.locks).toEqual(['blue-2']);
  },
});

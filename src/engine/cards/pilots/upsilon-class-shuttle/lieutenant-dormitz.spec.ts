import { table, testCard } from '../../../testing/index.js';
import { lieutenantDormitz } from './lieutenant-dormitz.js';

const placing = () =>
  table({ phase: 'setup', red: ['lieutenantdormitz', 'darthvader'] }).use('place:red-1', {
    input: { x: 450, y: 55, heading: 0 },
  });

testCard(lieutenantDormitz, {
  'has a friend placed at Range 2 of him, or in its zone': () => {
    for (const pose of [
      { x: 450, y: 310, heading: 0 },
      { x: 50, y: 50, heading: 0 },
    ])
      expect(placing().use('place:red-2', { input: pose }).state.ships[1]?.pose).toEqual(pose);
  },
  'has none placed farther out': () =>
    expect(() => placing().use('place:red-2', { input: { x: 450, y: 325, heading: 0 } })).toThrow(
      'at Range 1-2 of Lieutenant Dormitz',
    ),
  'a friend that he puts on an obstacle suffers it': () => {
    const input = { x: 450, y: 250, heading: 0 };
    const match = table({ phase: 'setup', red: ['lieutenantdormitz', 'omegaleader'] }).use('place:coreasteroid0', {
      input,
    });
    expect(match.use('place:red-2', { input, dice: 'hit' }).suffered('red-2')).toBe(1);
  },
});

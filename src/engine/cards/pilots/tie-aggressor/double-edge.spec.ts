import { attackWith, testCard } from '../../../testing/index.js';
import { doubleEdge } from './double-edge.js';

testCard(doubleEdge, {
  'follows a secondary weapon’s miss with another weapon': () =>
    expect(attackWith('doubleedge dorsalturret', { weapon: 'dorsalturret' }).use('card:doubleedge').options).toEqual([
      'primary:blue-1',
    ]),
  'does not follow the primary weapon': () =>
    expect(attackWith('doubleedge dorsalturret').offers('card:doubleedge')).toBe(false),
});

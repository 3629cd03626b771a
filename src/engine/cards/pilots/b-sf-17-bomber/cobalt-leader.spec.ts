import { tableWith, testCard } from '../../../testing/index.js';
import { cobaltLeader } from './cobalt-leader.js';

const defenseDice = (x: number, ship: string) =>
  tableWith('cobaltleader', {
    wingmen: ['rookiepilot'],
    pieces: [{ kind: 'proximity-mine', pose: { x, y: 560, heading: 0 } }],
  }).option('primary:blue-1', ship).defenseDice;

testCard(cobaltLeader, {
  'takes a die from a defender near a bomb': () =>
    expect([defenseDice(450, 'red-1'), defenseDice(800, 'red-1')]).toEqual([2, 3]),
  'does nothing for a wingman': () => expect(defenseDice(450, 'red-2')).toBe(3),
});

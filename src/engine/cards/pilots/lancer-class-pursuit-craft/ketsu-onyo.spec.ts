import { tableWith, testCard } from '../../../testing/index.js';
import { ketsuOnyo } from './ketsu-onyo.js';

const turned = { state: { mobileArc: 'left' } } as const;

testCard(ketsuOnyo, {
  'catches a ship in both arcs, and moves it': () => {
    const match = tableWith('ketsuonyo', { range: 1 }).use('card:ketsuonyo:blue-1');
    expect([match.gained('blue-1', 'tractor-beam'), match.decision.seat]).toEqual([1, 0]);
  },
  'needs both arcs': () =>
    expect(tableWith('ketsuonyo', { range: 1, ...turned }).offers('card:ketsuonyo:blue-1')).toBe(false),
  'leaves the moving of a friend to the opponent': () => {
    const match = tableWith('ketsuonyo', { wingmen: [['binayrepirate', { at: [450, 380] }]] });
    expect(match.use('card:ketsuonyo:red-2').decision).toMatchObject({ kind: 'choice', seat: 1 });
  },
});

import { type ShipSpec, tableWith, testCard } from '../../../testing/index.js';
import { ketsuOnyoCrew } from './ketsu-onyo.js';

const HELD: ShipSpec[] = [['academypilot', { tokens: { 'tractor-beam': 1 } }]];

testCard(ketsuOnyoCrew, {
  'keeps a tractor beam on for one more round': () =>
    expect(tableWith('spicerunner ketsuonyo', { blue: HELD }).use('card:ketsuonyo:blue-1').blue.tokens).toEqual({
      'tractor-beam': 1,
    }),
  'not at Range 3': () =>
    expect(tableWith('spicerunner ketsuonyo', { blue: HELD, range: 3 }).offers('card:ketsuonyo:blue-1')).toBe(false),
});

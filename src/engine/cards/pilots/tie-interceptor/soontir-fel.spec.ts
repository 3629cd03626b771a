import { flyWith, testCard } from '../../../testing/index.js';
import { soontirFel } from './soontir-fel.js';

testCard(soontirFel, {
  'gains a focus token with his stress': () =>
    expect(flyWith('soontirfel', '3-koiogran').use('card:soontirfel').gained('red-1', 'focus')).toBe(1),
  'gains none without': () =>
    expect(flyWith('soontirfel', '2-straight').use('focus', { ship: 'red-1' }).offers('card:soontirfel')).toBe(false),
});

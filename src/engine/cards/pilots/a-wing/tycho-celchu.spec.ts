import { flyWith, testCard } from '../../../testing/index.js';
import { tychoCelchu } from './tycho-celchu.js';

testCard(tychoCelchu, {
  'acts while stressed': () => expect(flyWith('tychocelchu', '5-koiogran').offers('focus', 'red-1')).toBe(true),
});

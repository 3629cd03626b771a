import { attackWith, defendWith, testCard } from '../../../testing/index.js';
import { tarnMison } from './tarn-mison.js';

testCard(tarnMison, {
  'locks his attacker': () => expect(defendWith('tarnmison').choose('card:tarnmison').red.locks).toEqual(['blue-1']),
  'does not lock his own target': () => expect(attackWith('tarnmison').offers('card:tarnmison')).toBe(false),
});

import { attackWith, testCard } from '../../../testing/index.js';
import { captainRexCrew } from './captain-rex.js';

testCard(captainRexCrew, {
  'gives a focus token after a miss': () =>
    expect(attackWith('lothalrebel captainrex').use('card:captainrex').red.tokens).toEqual({ focus: 1 }),
  'not after a hit': () =>
    expect(attackWith('lothalrebel captainrex', { roll: 'hit' }).offers('card:captainrex')).toBe(false),
});

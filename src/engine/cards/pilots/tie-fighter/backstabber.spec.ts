import { attackWith, diceCount, FLEEING, testCard } from '../../../testing/index.js';
import { backstabber } from './backstabber.js';

testCard(backstabber, {
  'rolls another die only from outside the defender’s arc': () =>
    expect([FLEEING, undefined].map((blue) => diceCount(attackWith('backstabber', { blue }), 'attack'))).toEqual([
      3, 2,
    ]),
});

import { attackWith, diceCount, ON_THE_TAIL, testCard } from '../../../testing/index.js';
import { tailGunner } from './tail-gunner.js';

testCard(tailGunner, {
  'takes a defense die from a ship behind': () =>
    expect(diceCount(attackWith('bountyhunter tailgunner', { blue: ON_THE_TAIL }), 'defense')).toBe(2),
  'and not from one ahead': () => expect(diceCount(attackWith('bountyhunter tailgunner'), 'defense')).toBe(3),
});

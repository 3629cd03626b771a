import { attackWith, tableWith, testCard } from '../../../testing/index.js';
import { captainJostero } from './captain-jostero.js';

testCard(captainJostero, {
  'attacks a ship that is hurt outside an attack': () => {
    const match = tableWith('captainjostero', {
      blue: [['academypilot', { damage: [{ faceUp: true, card: 'console-fire' }] }]],
      dice: 'hit',
    });
    expect(
      match.use('card:captainjostero').attack().attack().events('attack-declared', { attacker: 'red-1' }),
    ).toHaveLength(2);
  },
  'does not attack a defender again': () =>
    expect(attackWith('captainjostero', { roll: 'hit' }).offers('card:captainjostero')).toBe(false),
  '[Reported: Captain Jostero and Torani Kulda] nor when Torani Kulda damages the ship that she attacked': () => {
    const match = attackWith('toranikulda', { wingmen: ['captainjostero'] }).use('card:toranikulda:damage');
    expect([match.suffered('blue-1'), match.offers('card:captainjostero')]).toEqual([1, false]);
  },
});

import { LAST_HULL } from '../../../testing/cards/states.js';
import { attackWith, defendWith, FLEEING, testCard } from '../../../testing/index.js';
import { r5p8 } from './r5-p8.js';

testCard(r5p8, {
  'hurts the attacker on a hit, and both on a crit': () => {
    const zap = (dice: string) => {
      const match = defendWith('syndicatethug r5p8').use('card:r5p8', { dice });
      return [match.suffered('red-1'), match.suffered('blue-1')];
    };
    expect(['hit', 'crit', 'focus'].map(zap)).toEqual([
      [0, 1],
      [1, 1],
      [0, 0],
    ]);
  },
  'is not asked after its own attack': () =>
    expect(attackWith('syndicatethug r5p8', { blue: FLEEING }).offers('card:r5p8')).toBe(false),
  '[Reported: Abilities of a destroyed ship] works until its destroyed ship is removed': () => {
    const match = defendWith('syndicatethug r5p8', { state: LAST_HULL, roll: 'hit' }).use('card:r5p8', { dice: 'hit' });
    expect([match.suffered('blue-1'), match.red.status]).toEqual([1, 'destroyed']);
  },
});

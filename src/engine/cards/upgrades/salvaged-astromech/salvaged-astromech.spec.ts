import { defendWith, isDiscarded, testCard } from '../../../testing/index.js';
import { salvagedAstromech } from './salvaged-astromech.js';

const dealt = (card: string) =>
  defendWith('syndicatethug salvagedastromech', { roll: 'crit', state: { shields: 0 }, damageCards: [card] });

testCard(salvagedAstromech, {
  'goes with a Ship card': () => {
    const match = dealt('direct-hit').use('card:salvagedastromech');
    expect([match.red.damage, isDiscarded(match, 'salvagedastromech')]).toEqual([[], true]);
  },
  'not with a Pilot card': () => expect(dealt('stunned-pilot').offers('card:salvagedastromech')).toBe(false),
});

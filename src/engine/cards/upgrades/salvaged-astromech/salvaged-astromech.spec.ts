import { takeCriticalHit } from '../../../testing/cards/damage.js';
import { defendWith, isDiscarded, testCard } from '../../../testing/index.js';
import { salvagedAstromech } from './salvaged-astromech.js';

const dealt = (card: string) =>
  defendWith('syndicatethug salvagedastromech', { roll: 'crit', state: { shields: 0 }, damageCards: [card] });

testCard(salvagedAstromech, {
  '[FAQ: Salvaged Astromech] goes with a Ship card': () => {
    const match = dealt('direct-hit').use('card:salvagedastromech');
    expect([match.red.damage, isDiscarded(match, 'salvagedastromech')]).toEqual([[], true]);
  },
  '[FAQ: Salvaged Astromech] not with a Pilot card': () =>
    expect(dealt('stunned-pilot').offers('card:salvagedastromech')).toBe(false),
  '[FAQ: Salvaged Astromech] not with a face-down card': () =>
    expect(takeCriticalHit('syndicatethug salvagedastromech', { roll: 'hit' }).offers('card:salvagedastromech')).toBe(
      false,
    ),
});

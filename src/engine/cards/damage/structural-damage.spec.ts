import { isRepaired, withDamage, withOriginalDamage } from '../../testing/cards/damage.js';
import { testCard } from '../../testing/index.js';
import { originalStructuralDamage, structuralDamage } from './structural-damage.js';

testCard(originalStructuralDamage, {
  'costs one agility': () => expect(withOriginalDamage('structural-damage').red.agility).toBe(1),
  'is repaired on a hit only': () =>
    expect(['hit', 'crit'].map((dice) => isRepaired('structural-damage', dice, 'core'))).toEqual([true, false]),
});

testCard(structuralDamage, {
  'costs one agility': () => expect(withDamage('structural-damage').red.agility).toBe(1),
  'is repaired on a hit or crit': () =>
    expect(['crit', 'focus'].map((dice) => isRepaired('structural-damage', dice))).toEqual([true, false]),
});

import { isRepaired, withOriginalDamage } from '../../testing/cards/damage.js';
import { testCard } from '../../testing/index.js';
import { weaponMalfunction } from './weapon-malfunction.js';

testCard(weaponMalfunction, {
  'weakens only the primary weapon': () => {
    const match = withOriginalDamage('weapon-malfunction', { pilot: 'goldsquadronpilot twinlaserturret' });
    expect(['primary:blue-1', 'twinlaserturret:blue-1'].map((id) => match.option(id).attackDice)).toEqual([1, 3]);
  },
  'is repaired on a hit or crit': () =>
    expect(['crit', 'focus'].map((dice) => isRepaired('weapon-malfunction', dice, 'core'))).toEqual([true, false]),
});

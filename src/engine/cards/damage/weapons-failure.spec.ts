import { isRepaired, withDamage } from '../../testing/cards/damage.js';
import { testCard } from '../../testing/index.js';
import { weaponsFailure } from './weapons-failure.js';

testCard(weaponsFailure, {
  'takes a die from every attack': () => {
    const match = withDamage('weapons-failure', { pilot: 'goldsquadronpilot twinlaserturret' });
    expect(['primary:blue-1', 'twinlaserturret:blue-1'].map((id) => match.option(id).attackDice)).toEqual([1, 2]);
  },
  'is repaired on a hit or crit': () =>
    expect(['hit', 'blank'].map((dice) => isRepaired('weapons-failure', dice))).toEqual([true, false]),
});

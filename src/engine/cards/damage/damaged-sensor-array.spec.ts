import { isRepaired, withDamage, withOriginalDamage } from '../../testing/cards/damage.js';
import { testCard } from '../../testing/index.js';
import { damagedSensorArray, originalDamagedSensorArray } from './damaged-sensor-array.js';

testCard(originalDamagedSensorArray, {
  'bars the action bar but not cards': () => {
    const match = withOriginalDamage('damaged-sensor-array', {
      phase: 'planning',
      pilot: 'lukeskywalker marksmanship',
    }).fly();
    match.option('card:marksmanship');
    expect(match.options).toEqual(['card:marksmanship', 'card:damaged-sensor-array', 'pass']);
  },
  'is repaired on a hit only': () =>
    expect(['hit', 'crit'].map((dice) => isRepaired('damaged-sensor-array', dice, 'core'))).toEqual([true, false]),
});

testCard(damagedSensorArray, {
  'bars all but the actions on damage cards': () => {
    const match = withDamage('damaged-sensor-array', { phase: 'planning', pilot: 'lukeskywalker marksmanship' }).fly();
    match.option('card:damaged-sensor-array');
    expect(match.options).toEqual(['card:damaged-sensor-array', 'pass']);
  },
  'is repaired on a hit or crit': () =>
    expect(['crit', 'blank'].map((dice) => isRepaired('damaged-sensor-array', dice))).toEqual([true, false]),
});

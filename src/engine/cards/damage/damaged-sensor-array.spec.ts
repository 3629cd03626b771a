import { isRepaired, withDamage, withOriginalDamage } from '../../testing/cards/damage.js';
import { testCard } from '../../testing/index.js';
import { damagedSensorArray, originalDamagedSensorArray } from './damaged-sensor-array.js';

testCard(originalDamagedSensorArray, {
  '[FAQ: Damaged Sensor Array] bars the action bar but not cards': () => {
    const match = withOriginalDamage('damaged-sensor-array', {
      phase: 'planning',
      pilot: 'lukeskywalker marksmanship',
    }).fly();
    match.option('card:marksmanship');
    expect(match.options).toEqual(['card:marksmanship', 'card:damaged-sensor-array', 'pass']);
  },
  'is repaired on a hit only': () =>
    expect(['hit', 'crit'].map((dice) => isRepaired('damaged-sensor-array', dice, 'core'))).toEqual([true, false]),
  '[FAQ: Damaged Sensor Array] does not stop a lock that is no action': () =>
    expect(
      withOriginalDamage('damaged-sensor-array', { pilot: 'bluesquadronpilot firecontrolsystem' })
        .attack()
        .use('card:firecontrolsystem').red.locks,
    ).toEqual(['blue-1']),
  '[FAQ: Damaged Sensor Array] allows a granted action only if it is not on the bar': () =>
    expect(
      ['wedgeantilles', 'tennumb'].map((pilot) =>
        withOriginalDamage('damaged-sensor-array', { phase: 'planning', pilot: `${pilot} experthandling` })
          .fly()
          .offers('card:experthandling'),
      ),
    ).toEqual([true, false]),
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

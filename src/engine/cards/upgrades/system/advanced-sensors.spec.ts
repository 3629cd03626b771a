import { flyWith, tableWith, testCard } from '../../../testing/index.js';
import { advancedSensors } from './advanced-sensors.js';

testCard(advancedSensors, {
  'acts before a red maneuver': () =>
    expect(
      flyWith('bluesquadronpilot advancedsensors', '2-koiogran')
        .use('card:advancedsensors')
        .choose('focus')
        .gained('red-1', 'focus'),
    ).toBe(1),
  'and then not after': () =>
    expect(
      flyWith('bluesquadronpilot advancedsensors', '1-straight')
        .use('card:advancedsensors')
        .choose('focus')
        .offers('barrel-roll:left', 'red-1'),
    ).toBe(false),
  '[FAQ: Advanced Sensors] [Rule: Activation phase] not without a dial': () =>
    expect(
      tableWith('bluesquadronpilot advancedsensors', { phase: 'planning', state: { tokens: { ion: 1 } } })
        .fly()
        .offers('card:advancedsensors'),
    ).toBe(false),
});

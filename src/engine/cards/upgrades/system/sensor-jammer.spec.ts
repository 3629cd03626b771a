import { defendWith, testCard } from '../../../testing/index.js';
import { sensorJammer } from './sensor-jammer.js';

testCard(sensorJammer, {
  'turns a hit into a focus result that cannot be rerolled': () => {
    const match = defendWith('bluesquadronpilot sensorjammer', {
      roll: 'hit',
      blue: [['academypilot', { locks: ['red-1'] }]],
    });
    expect(match.use('card:sensorjammer').results('attack')).toBe('focus blank');
    expect(match.option('target-lock').input).toMatchObject({ allowed: [1] });
  },
  'cannot touch a crit': () =>
    expect(defendWith('bluesquadronpilot sensorjammer', { roll: 'crit' }).offers('card:sensorjammer')).toBe(false),
});

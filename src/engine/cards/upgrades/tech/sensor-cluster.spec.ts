import { FOCUSED } from '../../../testing/cards/states.js';
import { defendWith, testCard } from '../../../testing/index.js';
import { sensorCluster } from './sensor-cluster.js';

testCard(sensorCluster, {
  'spends a focus token on a blank': () => {
    const match = defendWith('bluesquadronnovice sensorcluster', { state: FOCUSED }).use('card:sensorcluster');
    expect(match.results('defense')).toBe('evade blank');
  },
  'not in a bullseye arc': () =>
    expect(
      defendWith('bluesquadronnovice sensorcluster', { state: FOCUSED, blue: ['cartelbrute'] }).offers(
        'card:sensorcluster',
      ),
    ).toBe(false),
});

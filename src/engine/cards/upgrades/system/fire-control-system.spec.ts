import { attackWith, testCard } from '../../../testing/index.js';
import { fireControlSystem } from './fire-control-system.js';

testCard(fireControlSystem, {
  'locks the defender': () =>
    expect(attackWith('bluesquadronpilot firecontrolsystem').use('card:firecontrolsystem').red.locks).toEqual([
      'blue-1',
    ]),
  'comes once, after both halves of a double attack': () => {
    const match = attackWith('lothalrebel firecontrolsystem twinlaserturret', { weapon: 'twinlaserturret' });
    expect([match.events('results-compared').length, match.options]).toEqual([2, ['card:firecontrolsystem', 'pass']]);
  },
});

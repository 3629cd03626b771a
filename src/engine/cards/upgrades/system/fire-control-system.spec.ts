import { TWO_TIES } from '../../../testing/cards/states.js';
import { attackWith, testCard } from '../../../testing/index.js';
import { fireControlSystem } from './fire-control-system.js';

testCard(fireControlSystem, {
  'locks the defender': () =>
    expect(attackWith('bluesquadronpilot firecontrolsystem').use('card:firecontrolsystem').red.locks).toEqual([
      'blue-1',
    ]),
  '[FAQ: Fire-Control System] comes once, after both halves of a double attack': () => {
    const match = attackWith('lothalrebel firecontrolsystem twinlaserturret', { weapon: 'twinlaserturret' });
    expect([match.events('results-compared').length, match.options]).toEqual([2, ['card:firecontrolsystem', 'pass']]);
  },
  '[FAQ: Fire-Control System] locks the defender before a Weapons Engineer locks another': () => {
    const match = attackWith('lothalrebel firecontrolsystem weaponsengineer', { blue: TWO_TIES });
    expect(match.options).toEqual(['card:firecontrolsystem', 'pass']);
    expect(match.choose('card:firecontrolsystem').choose('card:weaponsengineer:blue-2').red.locks).toEqual([
      'blue-1',
      'blue-2',
    ]);
  },
});

import { dealDamage } from '../../testing/cards/damage.js';
import { testCard } from '../../testing/index.js';
import { damagedCockpit } from './damaged-cockpit.js';

testCard(damagedCockpit, {
  'sets skill to 0 from the next round': () => {
    const match = dealDamage('damaged-cockpit');
    expect([match.blue.skill, match.to('planning').blue.skill]).toEqual([2, 0]);
  },
});

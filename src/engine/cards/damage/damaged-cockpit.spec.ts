import { dealDamage } from '../../testing/cards/damage.js';
import { flyWith, testCard } from '../../testing/index.js';
import { damagedCockpit } from './damaged-cockpit.js';

testCard(damagedCockpit, {
  'sets skill to 0 from the next round': () => {
    const match = dealDamage('damaged-cockpit');
    expect([match.blue.skill, match.to('planning').blue.skill]).toEqual([2, 0]);
  },
  '[FAQ: Damaged Cockpit] waits for the next round when it is turned face up, too': () => {
    const match = flyWith('rebeloperative saboteur', '1-straight', {
      blue: [['wedgeantilles', { at: [540, 380], damage: [{ faceUp: false, card: 'damaged-cockpit' }] }]],
    }).use('card:saboteur:blue-1', { dice: 'hit' });
    expect([match.blue.skill, match.to('planning').blue.skill]).toEqual([9, 0]);
  },
});

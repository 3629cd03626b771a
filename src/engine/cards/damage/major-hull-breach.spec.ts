import { dealDamage, withDamage } from '../../testing/cards/damage.js';
import { testCard } from '../../testing/index.js';
import { majorHullBreach } from './major-hull-breach.js';

testCard(majorHullBreach, {
  'has every card dealt face up from the next round': () => {
    const match = withDamage('major-hull-breach', { damageCards: ['damaged-engine'] }).attack({
      by: 'blue-1',
      roll: 'hit',
    });
    expect(match.red.damage[1]).toEqual({ faceUp: true, card: 'damaged-engine' });
  },
  'does nothing in the round that it arrives': () => {
    const match = dealDamage('major-hull-breach', { red: ['lukeskywalker', 'rookiepilot'] }).attack({
      by: 'red-2',
      roll: 'hit',
    });
    expect(match.blue.damage[1]).toEqual({ faceUp: false });
  },
});

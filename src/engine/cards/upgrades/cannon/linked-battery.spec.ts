import { attackWith, fireLocked, testCard } from '../../../testing/index.js';
import { linkedBattery } from './linked-battery.js';

testCard(linkedBattery, {
  'rerolls one die of a primary attack': () => {
    const match = attackWith('bluesquadronpilot linkedbattery').use('card:linkedbattery', { dice: 'hit' });
    expect(match.results('attack')).toBe('hit blank blank');
  },
  'does not help a torpedo': () =>
    expect(fireLocked('bluesquadronpilot linkedbattery protontorpedoes').offers('card:linkedbattery')).toBe(false),
});

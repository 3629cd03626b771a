import { fireLocked, isDiscarded, tableWith, testCard } from '../../../testing/index.js';
import { protonTorpedoes } from './proton-torpedoes.js';

testCard(protonTorpedoes, {
  'cost the lock and the card, and turn a focus result into a crit': () => {
    const match = fireLocked('rookiepilot protontorpedoes', { roll: 'focus focus' }).use('card:protontorpedoes');
    expect(match.results('attack')).toBe('crit focus blank blank');
    expect([match.red.locks, isDiscarded(match, 'protontorpedoes')]).toEqual([[], true]);
  },
  'need a lock on the target': () =>
    expect(tableWith('rookiepilot protontorpedoes').offers('protontorpedoes:blue-1')).toBe(false),
});

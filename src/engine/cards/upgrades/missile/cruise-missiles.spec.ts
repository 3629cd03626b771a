import { LOCKED } from '../../../testing/cards/states.js';
import { diceCount, fireLocked, tableWith, testCard } from '../../../testing/index.js';
import { cruiseMissiles } from './cruise-missiles.js';

testCard(cruiseMissiles, {
  'add a die for each point of speed': () => {
    const match = tableWith('banditsquadronpilot cruisemissiles', { phase: 'planning', state: { locks: ['blue-1'] } });
    match.fly('3-straight').use('cruisemissiles:blue-1');
    expect(diceCount(match.use('card:cruisemissiles'), 'attack')).toBe(4);
  },
  'add none without a maneuver': () =>
    expect(diceCount(fireLocked('banditsquadronpilot cruisemissiles'), 'attack')).toBe(1),
  '[Reported: Cruise Missiles] roll five dice at most, whatever adds to them': () => {
    const match = tableWith('banditsquadronpilot cruisemissiles', {
      phase: 'planning',
      range: 6,
      state: LOCKED,
      wingmen: ['janors'],
    }).fly('4-straight');
    expect(diceCount(match.use('cruisemissiles:blue-1').use('card:cruisemissiles').use('card:janors'), 'attack')).toBe(
      5,
    );
  },
});

import { defendWith, testCard } from '../../../testing/index.js';
import { darkCurse } from './dark-curse.js';

testCard(darkCurse, {
  'denies the attacker its focus and its rerolls': () => {
    const attacked = () =>
      defendWith('darkcurse', { blue: [['rookiepilot', { tokens: { focus: 1 }, locks: ['red-1'] }]], roll: 'focus' });
    expect([attacked().offers('focus'), attacked().offers('target-lock')]).toEqual([false, false]);
  },
  '[FAQ: Dark Curse] lets a focus token pay for a weapon': () => {
    const match = defendWith('darkcurse', {
      blue: [['goldsquadronpilot blasterturret', { tokens: { focus: 1 } }]],
      weapon: 'blasterturret',
    });
    expect(match.events('token-removed', { ship: 'blue-1', spent: true })).toHaveLength(1);
  },
});

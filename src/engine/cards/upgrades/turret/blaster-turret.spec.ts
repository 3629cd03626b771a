import { attackWith, ON_THE_TAIL, tableWith, testCard } from '../../../testing/index.js';
import { blasterTurret } from './blaster-turret.js';

testCard(blasterTurret, {
  'spends a focus token to fire in any direction': () => {
    const match = attackWith('goldsquadronpilot blasterturret', {
      weapon: 'blasterturret',
      state: { tokens: { focus: 1 } },
      blue: ON_THE_TAIL,
    });
    expect(match.events('token-removed', { token: 'focus', spent: true })).toHaveLength(1);
  },
  'needs one': () => expect(tableWith('goldsquadronpilot blasterturret').offers('blasterturret:blue-1')).toBe(false),
});

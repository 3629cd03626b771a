import { attackWith, fireLocked, testCard } from '../../../testing/index.js';
import { advancedTargetingComputer } from './advanced-targeting-computer.js';

const ADVANCED = 'tempestsquadronpilot tiex1 advtargetingcomputer';

testCard(advancedTargetingComputer, {
  'adds a crit, and then keeps the lock from being spent': () => {
    const match = fireLocked(ADVANCED, { weapon: 'primary', blue: ['omicrongrouppilot'] }).choose(
      'card:advtargetingcomputer',
    );
    expect([match.results('attack'), match.suffered('blue-1')]).toEqual(['blank blank crit', 1]);
  },
  'needs the lock': () => expect(attackWith(ADVANCED).offers('card:advtargetingcomputer')).toBe(false),
  'and the primary weapon': () =>
    expect(fireLocked(`${ADVANCED} homingmissiles`).offers('card:advtargetingcomputer')).toBe(false),
  '[FAQ: Advanced Targeting Computer] works for Darth Vader': () =>
    expect(
      fireLocked('darthvader tiex1 advtargetingcomputer', { weapon: 'primary' })
        .use('card:advtargetingcomputer')
        .results('attack'),
    ).toBe('blank blank crit'),
});

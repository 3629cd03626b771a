import { attackWith, testCard } from '../../../testing/index.js';
import { bossk } from './bossk.js';

testCard(bossk, {
  'trades a crit for two hits': () =>
    expect(
      attackWith('bossk', { roll: 'crit' })
        .use('card:bossk')
        .events('damage-suffered')
        .map(({ critical }) => critical),
    ).toEqual([false, false]),
  'cannot trade one that was canceled': () =>
    expect(attackWith('bossk', { roll: 'crit', defense: 'evade' }).offers('card:bossk')).toBe(false),
  '[FAQ: Bossk] trades the crit before the other side can draw it off': () => {
    const match = attackWith('bossk', {
      roll: 'crit hit',
      initiative: 'blue',
      blue: ['goldsquadronpilot r4d6', 'redsquadronveteran drawtheirfire'],
    });
    expect(match.options).toEqual(['card:bossk', 'pass']);
    expect(match.choose('card:bossk').options).toEqual(['card:r4d6', 'pass']);
  },
  '[FAQ: Omega Leader] cannot add hits against an "Omega Leader" who has him locked': () =>
    expect(
      attackWith('bossk', { roll: 'crit', blue: [['omegaleader', { locks: ['red-1'] }]] }).offers('card:bossk'),
    ).toBe(false),
});

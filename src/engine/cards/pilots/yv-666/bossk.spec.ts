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
});

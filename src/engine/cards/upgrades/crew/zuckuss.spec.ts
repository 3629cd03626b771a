import { STRESSED } from '../../../testing/cards/states.js';
import { attackWith, tableWith, testCard } from '../../../testing/index.js';
import { zuckussCrew } from './zuckuss.js';

testCard(zuckussCrew, {
  '[FAQ: Zuckuss] takes a stress token for each defense die rerolled': () => {
    const match = attackWith('trandoshanslaver zuckuss', { roll: 'hit', defense: 'evade evade' }).use('card:zuckuss', {
      dice: '',
    });
    expect([match.suffered('blue-1'), match.red.tokens]).toEqual([1, { stress: 2 }]);
  },
  '[FAQ: Zuckuss] not when stressed': () =>
    expect(attackWith('trandoshanslaver zuckuss', { state: STRESSED }).offers('card:zuckuss')).toBe(false),
  '[FAQ: Zuckuss] serves only Scum': () => expect(() => tableWith('outerrimsmuggler zuckuss')).toThrow(/Zuckuss/),
});

import { attackWith, defendWith, testCard } from '../../../testing/index.js';
import { loneWolf } from './lone-wolf.js';

testCard(loneWolf, {
  '[FAQ: Lone Wolf] rerolls a blank when attacking': () =>
    expect(attackWith('redsquadronveteran lonewolf').use('card:lonewolf', { dice: 'hit' }).results('attack')).toBe(
      'hit blank blank',
    ),
  '[FAQ: Lone Wolf] and when defending': () =>
    expect(defendWith('redsquadronveteran lonewolf').use('card:lonewolf', { dice: 'evade' }).results('defense')).toBe(
      'evade blank',
    ),
  '[FAQ: Lone Wolf] not near a friend': () =>
    expect(attackWith('redsquadronveteran lonewolf', { wingmen: ['rookiepilot'] }).offers('card:lonewolf')).toBe(false),
});

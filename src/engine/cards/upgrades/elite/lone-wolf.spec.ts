import { attackWith, defendWith, testCard } from '../../../testing/index.js';
import { loneWolf } from './lone-wolf.js';

testCard(loneWolf, {
  'rerolls a blank when attacking': () =>
    expect(attackWith('redsquadronveteran lonewolf').use('card:lonewolf', { dice: 'hit' }).results('attack')).toBe(
      'hit blank blank',
    ),
  'and when defending': () =>
    expect(defendWith('redsquadronveteran lonewolf').use('card:lonewolf', { dice: 'evade' }).results('defense')).toBe(
      'evade blank',
    ),
  'not near a friend': () =>
    expect(attackWith('redsquadronveteran lonewolf', { wingmen: ['rookiepilot'] }).offers('card:lonewolf')).toBe(false),
});

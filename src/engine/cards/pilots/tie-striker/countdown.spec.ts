import { LAST_HULL } from '../../../testing/cards/states.js';
import { defendWith, testCard } from '../../../testing/index.js';
import { countdown } from './countdown.js';

testCard(countdown, {
  '[FAQ: Countdown] takes a damage and a stress in place of the attack': () => {
    const match = defendWith('countdown', { roll: 'crit crit' }).use('card:countdown');
    expect([match.suffered('red-1'), match.red.tokens.stress, match.events('results-compared')[0]?.hit]).toEqual([
      1,
      1,
      false,
    ]);
  },
  'cannot while stressed': () =>
    expect(defendWith('countdown', { state: { tokens: { stress: 1 } }, roll: 'hit' }).offers('card:countdown')).toBe(
      false,
    ),
  'decides after the attacker’s Crack Shot, whoever has initiative': () =>
    expect(
      defendWith('countdown', { blue: ['redsquadronveteran crackshot'], roll: 'hit', defense: 'evade' }).options,
    ).toEqual(['card:crackshot', 'pass']),
  'needs hull to pay with': () => {
    const match = defendWith('countdown', {
      state: LAST_HULL,
      blue: ['biggsdarklighter', 'hobbieklivian'],
      initiative: 'blue',
      roll: 'hit',
    }).finishAttack();
    expect([match.red.status, match.attack({ by: 'blue-2', roll: 'hit' }).offers('card:countdown')]).toEqual([
      'in-play',
      false,
    ]);
  },
});

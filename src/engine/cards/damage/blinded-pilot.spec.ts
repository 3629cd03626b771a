import {
  damageFacesUp,
  DEBRIS_AHEAD,
  takeCriticalHit,
  withDamage,
  withOriginalDamage,
} from '../../testing/cards/damage.js';
import { damagedBy } from '../../testing/cards/states.js';
import { attacksBy, attackWith, cardsUsed, tableWith, testCard } from '../../testing/index.js';
import { blindedPilot, originalBlindedPilot } from './blinded-pilot.js';

testCard(originalBlindedPilot, {
  '[FAQ: Blinded Pilot (original deck)] takes every die from the next attack, then turns down': () => {
    const match = withOriginalDamage('blinded-pilot', { range: 1 });
    expect(match.option('primary:blue-1').attackDice).toBe(0);
    expect(match.attack().red.damage).toEqual([{ faceUp: false }]);
  },
  '[FAQ: Blinded Pilot (original deck)] stays while no attack is made': () =>
    expect(withOriginalDamage('blinded-pilot').to('planning').red.damage[0]!.faceUp).toBe(true),
  '[FAQ: Blinded Pilot (original deck)] leaves "after attacking" abilities working': () =>
    expect(
      withOriginalDamage('blinded-pilot', { pilot: 'lothalrebel gunner' })
        .attack()
        .use('card:gunner')
        .option('primary:blue-1').attackDice,
    ).toBe(4),
  '[FAQ: Blinded Pilot (original deck)] two copies turn down with one attack': () =>
    expect(
      damageFacesUp(attackWith('rookiepilot', { deck: 'core', state: damagedBy('blinded-pilot', 'blinded-pilot') })),
    ).toEqual([false, false]),
});

testCard(blindedPilot, {
  'costs one chance to attack, even with no target': () => {
    expect(withDamage('blinded-pilot').offers('primary:blue-1')).toBe(false);
    expect(withDamage('blinded-pilot', { range: 5 }).red.damage).toEqual([{ faceUp: false }]);
  },
  '[FAQ: Blinded Pilot (2015 deck)] stays while the ship sits on an asteroid': () => {
    const pieces = [{ ...DEBRIS_AHEAD, kind: 'asteroid', pose: { x: 450, y: 300, heading: 0 } }];
    expect(withDamage('blinded-pilot', { pieces }).to('planning').red.damage[0]!.faceUp).toBe(true);
  },
  '[FAQ: Blinded Pilot (2015 deck)] stays while weapons are disabled': () =>
    expect(
      damageFacesUp(
        tableWith('rookiepilot', { state: { ...damagedBy('blinded-pilot'), tokens: { 'weapons-disabled': 1 } } }).to(
          'planning',
        ),
      ),
    ).toEqual([true]),
  '[FAQ: Blinded Pilot (2015 deck)] is used up by Dengar’s return shot, which is not fired': () => {
    const match = takeCriticalHit('dengar', { damageCards: ['blinded-pilot'] }).use('card:dengar');
    expect([damageFacesUp(match), attacksBy(match)]).toEqual([[false], 0]);
  },
  '[FAQ: Blinded Pilot (2015 deck)] is used up by Corran Horn’s attack, at its usual price': () => {
    const match = takeCriticalHit('corranhorn', { damageCards: ['blinded-pilot'], range: 3 }).use('card:corranhorn');
    expect([damageFacesUp(match), match.fly({ 'red-1': '2-straight' }).offers('primary:blue-1')]).toEqual([
      [false],
      false,
    ]);
  },
  '[FAQ: Blinded Pilot (2015 deck)] stays through a round in which the ship could not have attacked': () => {
    const match = tableWith('corranhorn', {
      range: 3,
      state: { shields: 0 },
      blue: [['omicrongrouppilot', { at: [450, 600] }]],
      damageCards: ['blinded-pilot'],
    });
    match
      .use('card:corranhorn')
      .attack()
      .fly({ 'red-1': '2-straight', 'blue-1': '0-stationary' })
      .attack({ by: 'blue-1', roll: 'crit' });
    expect([match.offers('card:corranhorn'), damageFacesUp(match)]).toEqual([false, [true]]);
  },
  '[FAQ: Blinded Pilot (2015 deck)] sets off nothing that follows an attack': () =>
    expect(cardsUsed(withDamage('blinded-pilot', { pilot: 'lothalrebel tactician' }).to('planning'))).toEqual([
      'blinded-pilot',
    ]),
});

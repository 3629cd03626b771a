import { damageFacesUp, takeCriticalHit } from '../../../testing/cards/damage.js';
import { FOCUSED } from '../../../testing/cards/states.js';
import { defendWith, FLEEING, flyWith, table, testCard } from '../../../testing/index.js';
import { chewbacca, chewbaccaResistance } from './chewbacca.js';

testCard(chewbacca, {
  'turns a Direct Hit down before it counts': () =>
    expect(
      defendWith('chewbacca', { state: { shields: 0 }, roll: 'crit', damageCards: ['direct-hit'] }).finishAttack().red,
    ).toMatchObject({ hull: 7, damage: [{ faceUp: false }] }),
  'has no say over a face-down card': () =>
    expect(
      defendWith('chewbacca', { state: { shields: 0 }, roll: 'hit' })
        .finishAttack()
        .events('ability-used'),
    ).toEqual([]),
  '[FAQ: Chewbacca] turns Injured Pilot down before it can blank him': () =>
    expect(damageFacesUp(takeCriticalHit('chewbacca', { deck: 'core', damageCards: ['injured-pilot'] }))).toEqual([
      false,
    ]),
  '[FAQ: Chewbacca] [Rule: Damage] has no say over a card that is turned up, which is not dealt': () =>
    expect(
      damageFacesUp(
        takeCriticalHit('chewbacca', { roll: 'hit', blue: [['rexlerbrath', FOCUSED]] }).use('card:rexlerbrath'),
      ),
    ).toEqual([true]),
});

const losingFriendAt = (at: [number, number]) =>
  table({
    red: ['chewbacca-swx57', ['rookiepilot', { at, shields: 0, hull: 1 }]],
    blue: [['darthvader', { at: [600, 490] }]],
  }).attack({ by: 'blue-1', target: 'red-2', roll: 'hit' });

testCard(chewbaccaResistance, {
  'avenges a friend, and still has his own turn': () => {
    const match = losingFriendAt([540, 300]).use('card:chewbacca-swx57');
    expect([match.ship('red-2').status, match.attack().offers('primary:blue-1', 'red-1')]).toEqual(['destroyed', true]);
  },
  'does not avenge one beyond Range 3': () =>
    expect(losingFriendAt([825, 240]).offers('card:chewbacca-swx57')).toBe(false),
  'does not avenge one that flees': () =>
    expect(
      flyWith('chewbacca-swx57', '1-straight', {
        range: 3,
        state: { at: [450, 100] },
        blue: FLEEING,
        wingmen: [['rookiepilot', { at: [540, 40, 180] }]],
        dials: { 'red-2': '4-straight' },
      }).offers('card:chewbacca-swx57'),
    ).toBe(false),
});

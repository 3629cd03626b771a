import { LAST_HULL } from '../../../testing/cards/states.js';
import { defendWith, testCard } from '../../../testing/index.js';
import { telTrevura } from './tel-trevura.js';

const red = ['wedgeantilles', 'lukeskywalker'];

testCard(telTrevura, {
  'survives the first time with four cards, and not the second': () => {
    const match = defendWith('teltrevura', { state: { hull: 1, shields: 0 }, blue: red, roll: 'hit hit crit' });
    expect([match.red.status, match.state.ships[0]?.damage.map(({ faceUp }) => faceUp)]).toEqual([
      'in-play',
      [false, false, false, false],
    ]);
    expect(match.attack({ by: 'blue-2', roll: 'hit' }).to('end').red.status).toBe('destroyed');
  },
  '[FAQ: Tel Trevura] is back before "after attacking" abilities': () => {
    const match = defendWith('teltrevura', { state: LAST_HULL, blue: ['whisper'], roll: 'hit hit' });
    expect([match.options, match.red.hull]).toEqual([['card:whisper', 'pass'], 1]);
  },
  '[FAQ: Tel Trevura] is spared the attack’s damage if Harpooned would destroy him first': () =>
    expect(
      defendWith('teltrevura', { state: { ...LAST_HULL, conditions: ['harpooned'] }, roll: 'crit' }).red,
    ).toMatchObject({ status: 'in-play', hull: 1 }),
  '[Clarification: Altered pilot skill] [FAQ: Tel Trevura] misses his turn if losing Damaged Cockpit puts his skill above the attacker’s':
    () => {
      const match = defendWith('teltrevura', {
        state: { shields: 0, damage: [{ faceUp: true, card: 'damaged-cockpit' }] },
        range: 1,
        blue: ['lothalrebel'],
        roll: 'hit hit hit hit',
      });
      expect([match.red.skill, match.offers('primary:blue-1')]).toEqual([7, false]);
    },
});

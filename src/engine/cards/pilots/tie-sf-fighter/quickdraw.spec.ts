import { defendWith, flyWith, PARKED, shuttleAt, testCard } from '../../../testing/index.js';
import { quickdraw } from './quickdraw.js';

testCard(quickdraw, {
  '[FAQ: Quickdraw] fires back once, after the attack that took her shields': () => {
    const match = defendWith('quickdraw', { roll: 'hit hit' });
    expect([match.red.shields, match.options]).toEqual([1, ['card:quickdraw', 'pass']]);
    expect(match.choose('card:quickdraw').attack({ roll: 'hit' }).suffered('blue-1')).toBe(1);
  },
  'fires at once outside an attack, and only once in the round': () => {
    const match = flyWith('quickdraw electronicbaffle', '1-turn-left', { blue: shuttleAt(250, 350, 90), dials: PARKED })
      .use('card:electronicbaffle')
      .choose('card:quickdraw');
    expect([match.state.phase, match.options]).toEqual(['activation', ['primary:blue-1']]);
    expect(match.attack().attack({ by: 'blue-1', roll: 'hit' }).offers('card:quickdraw')).toBe(false);
  },
  'does not for a damage card': () =>
    expect(defendWith('quickdraw', { state: { shields: 0 }, roll: 'hit' }).offers('card:quickdraw')).toBe(false),
  '[FAQ: Quickdraw] waits for "after attacking" abilities': () =>
    expect(defendWith('quickdraw', { roll: 'hit', blue: ['bluesquadronpilot firecontrolsystem'] }).options).toEqual([
      'card:firecontrolsystem',
      'pass',
    ]),
});

import { table, testCard } from '../../../testing/index.js';
import { biggsDarklighter } from './biggs-darklighter.js';

const shotsPastBiggs = (biggs: [number, number], blue = 'academypilot', state = {}) => {
  const match = table({ red: ['rookiepilot', ['biggsdarklighter', { at: biggs }]], blue: [[blue, state]] });
  match.use('card:biggsdarklighter').playUntil(() => match.decision.ship === 'blue-1');
  return match.options.filter((id) => id !== 'pass');
};

testCard(biggsDarklighter, {
  '[Later: Biggs Darklighter] draws the fire meant for a friend at Range 1': () =>
    expect(shotsPastBiggs([510, 300])).toEqual(['primary:red-2']),
  'does not shield a friend at Range 2': () =>
    expect(shotsPastBiggs([600, 300])).toEqual(['primary:red-1', 'primary:red-2']),
  '[Later: Biggs Darklighter] shields nobody when he is out of range': () =>
    expect(shotsPastBiggs([450, 200], 'academypilot', { at: [450, 600] })).toEqual(['primary:red-1']),
  '[FAQ: Biggs Darklighter] does not stop a missile that is locked on the friend': () =>
    expect(shotsPastBiggs([510, 300], 'scimitarsquadronpilot concussionmissiles', { locks: ['red-1'] })).toEqual([
      'primary:red-2',
      'concussionmissiles:red-1',
    ]),
  '[Later: Biggs Darklighter] works once in a game': () =>
    expect(
      table({ red: ['biggsdarklighter', 'rookiepilot'] })
        .use('card:biggsdarklighter')
        .fly()
        .offers('card:biggsdarklighter'),
    ).toBe(false),
  '[Later: Biggs Darklighter] shields nobody in a round when he is not used': () =>
    expect(table({ red: ['rookiepilot', 'biggsdarklighter'] }).offers('primary:red-1')).toBe(true),
  '[FAQ: Dengar] does not draw Dengar’s return shot': () => {
    const match = table({ red: ['wedgeantilles', 'biggsdarklighter'], blue: ['dengar'] }).use('card:biggsdarklighter');
    expect(match.attack().use('card:dengar').options).toEqual(['primary:red-1']);
  },
});

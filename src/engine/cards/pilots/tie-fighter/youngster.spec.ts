import { choicesFor, flyWith, testCard } from '../../../testing/index.js';
import { youngster } from './youngster.js';

testCard(youngster, {
  '[FAQ: Youngster] lends his elite action to a TIE fighter, which gets its effect': () => {
    const match = flyWith('epsilonsquadronpilot', '2-straight', { wingmen: ['youngster rage'] }).use('card:rage', {
      ship: 'red-1',
    });
    expect([match.gained('red-1', 'stress'), match.gained('red-2', 'stress')]).toEqual([2, 0]);
  },
  'lends an action that itself grants an action': () => {
    const match = flyWith('epsilonsquadronpilot', '2-straight', { wingmen: ['youngster experthandling'] });
    match.use('card:experthandling', { ship: 'red-1' }).choose('barrel-roll:left');
    expect(match.events('action-performed', { ship: 'red-1' }).map(({ action }) => action)).toEqual([
      'card:experthandling',
      'barrel-roll',
    ]);
  },
  'does not lend it to an interceptor': () =>
    expect(
      flyWith('alphasquadronpilot', '2-straight', { wingmen: ['youngster rage'] }).offers('card:rage', 'red-1'),
    ).toBe(false),
  'is one option for a ship with the same card': () =>
    expect(
      choicesFor(flyWith('blacksquadronpilot rage', '2-straight', { wingmen: ['youngster rage'] }), 'card:rage'),
    ).toEqual(['']),
  '[FAQ: Youngster] reaches a TIE/sf, and lends nothing but an action': () =>
    expect([
      flyWith('zetaspecialist', '2-straight', { wingmen: ['youngster rage'] }).offers('card:rage', 'red-1'),
      flyWith('academypilot', '2-straight', { wingmen: ['youngster pushthelimit'] })
        .use('focus', { ship: 'red-1' })
        .offers('card:pushthelimit', 'red-1'),
    ]).toEqual([true, false]),
});

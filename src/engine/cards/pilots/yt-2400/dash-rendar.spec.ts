import { asteroidAt, attackWith, flyWith, testCard } from '../../../testing/index.js';
import { dashRendar } from './dash-rendar.js';

const ROCK = { pieces: [asteroidAt(450, 400)] };

testCard(dashRendar, {
  'flies onto an asteroid with no roll, and acts': () => {
    const match = flyWith('dashrendar', '1-straight', ROCK);
    expect([match.offers('focus', 'red-1'), match.to('combat').events('dice-rolled')]).toEqual([true, []]);
  },
  'cannot attack from it': () =>
    expect(flyWith('dashrendar', '1-straight', { ...ROCK, range: 4 }).offers('primary:blue-1', 'red-1')).toBe(false),
  '[FAQ: Dash Rendar] barrel rolls over an asteroid unharmed in the Combat phase': () => {
    const match = attackWith('airencracken', {
      wingmen: [['dashrendar', { at: [540, 280] }]],
      pieces: [asteroidAt(660, 280)],
    });
    match.use('card:airencracken:red-2').use('barrel-roll:right');
    expect([match.ship('red-2').pose?.x, match.events('dice-rolled', { cause: 'obstacle' })]).toEqual([640, []]);
  },
  '[FAQ: Dash Rendar] is not hurt by Stunned Pilot on an obstacle': () =>
    expect(
      flyWith('dashrendar', '1-straight', { ...ROCK, state: { damage: [{ faceUp: true, card: 'stunned-pilot' }] } })
        .to('combat')
        .suffered('red-1'),
    ).toBe(0),
});

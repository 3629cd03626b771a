import { STRESSED } from '../../../testing/cards/states.js';
import { asteroidAt, flyWith, type ShipSpec, testCard } from '../../../testing/index.js';
import { kananJarrusCrew } from './kanan-jarrus.js';

testCard(kananJarrusCrew, {
  'clears a stress after a friend’s white, once in a round': () => {
    const wingmen: ShipSpec[] = [['banditsquadronpilot', { tokens: { stress: 1 } }]];
    const match = flyWith('kylekatarn kananjarrus', '3-straight', {
      state: STRESSED,
      wingmen,
      dials: { 'red-2': '3-straight' },
    }).use('card:kananjarrus');
    expect([match.ship('red-2').tokens, match.offers('card:kananjarrus')]).toEqual([{}, false]);
  },
  '[FAQ: Kanan Jarrus] clears the stress from debris': () =>
    expect(
      flyWith('wildspacefringer kananjarrus', '3-straight', { pieces: [{ ...asteroidAt(450, 380), kind: 'debris' }] })
        .use('card:kananjarrus')
        .offers('focus', 'red-1'),
    ).toBe(true),
  '[FAQ: Kanan Jarrus] clears the stress from the Millennium Falcon’s turn': () =>
    expect(
      flyWith('rey millenniumfalcon-swx57 kananjarrus', '3-bank-left')
        .use('card:millenniumfalcon-swx57')
        .use('card:kananjarrus')
        .offers('focus', 'red-1'),
    ).toBe(true),
  '[FAQ: Kanan Jarrus] comes too early for the stress from Inertial Dampeners or Daredevil': () => {
    const matches = [
      flyWith('wildspacefringer kananjarrus smugglingcompartment inertialdampeners', '2-straight').use(
        'card:inertialdampeners',
      ),
      flyWith('dashrendar kananjarrus daredevil', '1-straight').use('card:daredevil:1-turn-left'),
    ];
    expect(matches.map((match) => [match.offers('card:kananjarrus'), match.red.tokens.stress])).toEqual([
      [false, 1],
      [false, 1],
    ]);
  },
});

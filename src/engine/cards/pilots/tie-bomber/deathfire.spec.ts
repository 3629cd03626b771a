import { actionsOf, flyWith, testCard } from '../../../testing/index.js';
import { deathfire } from './deathfire.js';

testCard(deathfire, {
  'lays a mine as he reveals his dial': () =>
    expect(actionsOf(flyWith('deathfire proximitymines', '2-straight').use('card:deathfire').use('focus'))).toEqual([
      'card:proximitymines',
      'focus',
    ]),
  'or after an action': () =>
    expect(
      actionsOf(
        flyWith('deathfire proximitymines', '2-straight').use('focus', { ship: 'red-1' }).choose('card:deathfire'),
      ),
    ).toEqual(['focus', 'card:proximitymines']),
  'needs a bomb with an action': () =>
    expect(flyWith('deathfire seismiccharges', '2-straight').offers('card:deathfire')).toBe(false),
});

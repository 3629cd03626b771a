import { tableWith, testCard } from '../../../testing/index.js';
import { r2d2Crew } from './r2-d2.js';

testCard(r2d2Crew, {
  'recovers a shield, and on a hit turns a card up': () => {
    const matches = ['hit', 'crit'].map((dice) =>
      tableWith('outerrimsmuggler r2d2-swx22', { state: { shields: 0, hull: 5 } }).use('card:r2d2-swx22', { dice }),
    );
    expect(
      matches.map((match) => [
        match.events('shields-changed').length,
        match.events('damage-card-flipped', { faceUp: true }).length,
      ]),
    ).toEqual([
      [1, 1],
      [1, 0],
    ]);
  },
  'not with a shield left': () =>
    expect(tableWith('outerrimsmuggler r2d2-swx22', { state: { shields: 1 } }).offers('card:r2d2-swx22')).toBe(false),
});

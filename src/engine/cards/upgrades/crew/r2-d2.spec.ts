import { cr90, epic, strafe } from '../../../testing/epic.js';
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
  '[FAQ: R2-D2 (Crew)] on a huge ship, goes by the shields of his own section': () => {
    const shelled = (cards: string) =>
      strafe(
        epic(cards, {
          blue: [
            ['tempestsquadronpilot', { at: [450, 460, 180] }],
            ['tempestsquadronpilot', { at: [500, 460, 180] }],
          ],
        }),
        'hit hit hit',
      ).attack({ by: 'blue-2', target: 'red-1:fore', roll: 'hit hit' });
    const match = shelled(cr90('r2d2-swx22')).use('card:r2d2-swx22');
    expect([match.red.shields, match.state.ships[0]?.aftShields]).toEqual([4, 3]);
    expect(shelled(cr90('', 'r2d2-swx22')).offers('card:r2d2-swx22')).toBe(false);
  },
});

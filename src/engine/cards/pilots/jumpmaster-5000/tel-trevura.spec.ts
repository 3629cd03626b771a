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
});

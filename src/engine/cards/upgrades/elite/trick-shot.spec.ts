import { asteroidAt, attackWith, diceCount, testCard } from '../../../testing/index.js';
import { trickShot } from './trick-shot.js';

testCard(trickShot, {
  'adds a die through an obstacle': () =>
    expect(
      diceCount(
        attackWith('redsquadronveteran trickshot', { pieces: [asteroidAt(450, 400)] }).use('card:trickshot'),
        'attack',
      ),
    ).toBe(4),
  'and not otherwise': () => expect(attackWith('redsquadronveteran trickshot').offers('card:trickshot')).toBe(false),
});

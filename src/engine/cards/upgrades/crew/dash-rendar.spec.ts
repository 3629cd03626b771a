import { asteroidAt, tableWith, testCard } from '../../../testing/index.js';
import { dashRendarCrew } from './dash-rendar.js';

testCard(dashRendarCrew, {
  'attacks from an asteroid, unobstructed': () => {
    const match = tableWith('lothalrebel dashrendar', { pieces: [asteroidAt(450, 330), asteroidAt(450, 410)] });
    expect([match.option('primary:blue-1').obstructed, match.option('primary:red-1').obstructed]).toEqual([
      false,
      true,
    ]);
  },
});

import { asteroidAt, tableWith, testCard } from '../../../testing/index.js';
import { collisionDetector } from './collision-detector.js';

const rollOnToRock = (dice: string) =>
  tableWith('bluesquadronpilot collisiondetector', { phase: 'planning', pieces: [asteroidAt(365, 380)] })
    .fly('1-straight')
    .use('barrel-roll:left', { ship: 'red-1', dice });

testCard(collisionDetector, {
  'rolls on to an obstacle, where a hit hurts and a crit does not': () =>
    expect(['hit', 'crit'].map((dice) => rollOnToRock(dice).suffered('red-1'))).toEqual([1, 0]),
});

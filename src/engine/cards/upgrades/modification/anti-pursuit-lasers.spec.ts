import { flyWith, testCard } from '../../../testing/index.js';
import { antiPursuitLasers } from './anti-pursuit-lasers.js';

const rammed = (xws: string, dice: string, y = 440) =>
  flyWith(`omicrongrouppilot ${xws}`, '0-stationary', { blue: [['academypilot', { at: [450, y] }]], dice });

testCard(antiPursuitLasers, {
  'may damage a ship that runs into it': () =>
    expect(
      [
        rammed('antipursuitlasers', 'crit'),
        rammed('antipursuitlasers', 'focus'),
        rammed('antipursuitlasers', 'hit', 600),
      ].map((match) => match.suffered('blue-1')),
    ).toEqual([1, 0, 0]),
});

import { flyWith, testCard } from '../../../testing/index.js';
import { antiPursuitLasers } from './anti-pursuit-lasers.js';

const rammed = (xws: string, dice: string, y = 440) =>
  flyWith(`omicrongrouppilot ${xws}`, '0-stationary', { blue: [['academypilot', { at: [450, y] }]], dice });

testCard(antiPursuitLasers, {
  '[FAQ: Anti-Pursuit Lasers] may damage a ship that runs into it': () =>
    expect(
      [
        rammed('antipursuitlasers', 'crit'),
        rammed('antipursuitlasers', 'focus'),
        rammed('antipursuitlasers', 'hit', 600),
      ].map((match) => match.suffered('blue-1')),
    ).toEqual([1, 0, 0]),
  '[FAQ: Anti-Pursuit Lasers] spares one that flies right through': () => {
    const match = flyWith('omicrongrouppilot antipursuitlasers', '0-stationary', {
      blue: [['academypilot', { at: [450, 400] }]],
      dials: { 'blue-1': '5-straight' },
      dice: 'hit',
    }).to('combat');
    expect([match.blue.pose?.y, match.suffered('blue-1')]).toEqual([160, 0]);
  },
});

import { asteroidAt, choicesFor, flyWith, testCard } from '../../../testing/index.js';
import { seismicTorpedo } from './seismic-torpedo.js';

testCard(seismicTorpedo, {
  'blows up an obstacle ahead, hurting those near it': () => {
    const match = flyWith('rookiepilot seismictorpedo', '2-straight', {
      pieces: [asteroidAt(500, 590), asteroidAt(300, 400)],
    });
    expect(choicesFor(match, 'card:seismictorpedo')).toEqual(['asteroid-1']);
    match.dice('hit').choose('card:seismictorpedo:asteroid-1');
    expect([match.suffered('red-1'), match.suffered('blue-1'), match.view.pieces.length]).toEqual([0, 1, 1]);
  },
});

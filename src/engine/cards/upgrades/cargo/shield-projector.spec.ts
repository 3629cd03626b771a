import { epic, GR75, testCard, tieAt, xWingAt } from '../../../testing/index.js';
import { shieldProjector } from './shield-projector.js';

testCard(shieldProjector, {
  'draws an attack to itself': () => {
    const match = epic(`${GR75} shieldprojector`, { wingmen: [xWingAt(540, 330, 180)] })
      .attack({ by: 'blue-1', target: 'red-2' })
      .use('card:shieldprojector');
    expect([match.options, match.red.energy]).toEqual([['primary:red-1:fore'], 1]);
    expect(
      match
        .choose('primary:red-1:fore')
        .events('attack-declared')
        .map(({ defender }) => defender),
    ).toEqual(['red-1']);
  },
  'not if it cannot be attacked': () => {
    expect(
      epic(`${GR75} shieldprojector`, { wingmen: [xWingAt(450, 700)], blue: [tieAt(450, 500)] })
        .attack({ by: 'blue-1', target: 'red-2' })
        .offers('card:shieldprojector'),
    ).toBe(false);
  },
});

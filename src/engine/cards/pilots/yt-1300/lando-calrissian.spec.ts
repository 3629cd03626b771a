import type { ManeuverId } from '../../../geometry/index.js';
import { flownBy, flyWith, testCard } from '../../../testing/index.js';
import { landoCalrissian } from './lando-calrissian.js';

const leading = (maneuver: ManeuverId) => flyWith('landocalrissian', maneuver, { wingmen: ['rookiepilot'] });

testCard(landoCalrissian, {
  'gives a friend an action after a green maneuver': () => {
    const match = leading('1-straight');
    match.playUntil(() => flownBy(match).length > 0);
    expect(match.choose('focus').events('action-performed')).toMatchObject([{ ship: 'red-2', free: true }]);
  },
  'does not after a white one': () => expect(leading('3-straight').to('planning').events('ability-used')).toEqual([]),
});

import { TWO_TIES } from '../../../testing/cards/states.js';
import { attackWith, testCard } from '../../../testing/index.js';
import { rebelCaptive } from './rebel-captive.js';

testCard(rebelCaptive, {
  'stresses the first attacker of the round only': () => {
    const match = attackWith('omicrongrouppilot rebelcaptive', { by: 'blue-1', blue: TWO_TIES }).attack({
      by: 'blue-2',
    });
    expect([match.gained('blue-1', 'stress'), match.gained('blue-2', 'stress')]).toEqual([1, 0]);
  },
});

import { FOCUSED, TWO_TIES } from '../../../testing/cards/states.js';
import { attackWith, defendWith, testCard } from '../../../testing/index.js';
import { rebelCaptive } from './rebel-captive.js';

testCard(rebelCaptive, {
  'stresses the first attacker of the round only': () => {
    const match = attackWith('omicrongrouppilot rebelcaptive', { by: 'blue-1', blue: TWO_TIES }).attack({
      by: 'blue-2',
    });
    expect([match.gained('blue-1', 'stress'), match.gained('blue-2', 'stress')]).toEqual([1, 0]);
  },
  '[FAQ: Rebel Captive] stresses the attacker before it pays for its weapon': () => {
    const match = defendWith('omicrongrouppilot rebelcaptive', {
      weapon: 'protontorpedoes',
      blue: [['redsquadronveteran deadeye protontorpedoes', { ...FOCUSED, locks: ['red-1'] }]],
    });
    expect([match.options, match.blue.tokens.stress]).toEqual([['target-lock:blue-1', 'focus:blue-1'], 1]);
  },
});

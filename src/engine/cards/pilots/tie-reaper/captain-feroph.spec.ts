import { defendWith, testCard } from '../../../testing/index.js';
import { captainFeroph } from './captain-feroph.js';

testCard(captainFeroph, {
  'adds an evade only against a jammed attacker': () =>
    expect(
      [{ jam: 1 }, {}].map((tokens) =>
        defendWith('captainferoph', { blue: [['academypilot', { tokens }]] }).results('defense'),
      ),
    ).toEqual(['blank evade', 'blank']),
});

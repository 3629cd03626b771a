import { flyWith, testCard } from '../../../testing/index.js';
import { tacticalOfficer } from './tactical-officer.js';

testCard(tacticalOfficer, {
  'adds coordinate': () =>
    expect(
      flyWith('omicrongrouppilot tacticalofficer', '1-straight', { wingmen: ['academypilot'] }).offers(
        'coordinate:red-2',
      ),
    ).toBe(true),
});

import { FOCUSED } from '../../../testing/cards/states.js';
import { fireLocked, isDiscarded, testCard } from '../../../testing/index.js';
import { unguidedRockets } from './unguided-rockets.js';

testCard(unguidedRockets, {
  'can be modified by a focus token alone, and are kept': () => {
    const match = fireLocked('scimitarsquadronpilot guidancechips unguidedrockets', {
      state: FOCUSED,
      roll: 'hit focus',
      blue: ['bluesquadronpilot sensorjammer'],
    });
    expect(match.options).toEqual(['focus', 'pass']);
    expect([match.choose('focus').suffered('blue-1'), isDiscarded(match, 'unguidedrockets')]).toEqual([2, false]);
  },
});

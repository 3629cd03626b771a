import { flyDamagedTransport } from '../../testing/cards/damage.js';
import { testCard } from '../../testing/index.js';
import { secondaryDriveFailure } from './secondary-drive-failure.js';

testCard(secondaryDriveFailure, {
  'charges for each action': () => {
    expect([
      flyDamagedTransport('secondary-drive-failure', '4-straight').use('reinforce:aft').red.energy,
      flyDamagedTransport('secondary-drive-failure', '4-straight', { energy: 0 }).offers('reinforce:aft'),
    ]).toEqual([3, false]);
  },
});

import { change, ORDNANCE, weapon } from '../../vocabulary/index.js';

export const advancedProtonTorpedoes = weapon('advprotontorpedoes', {
  ...ORDNANCE,
  during: { modifyAttack: change({ count: 3, of: 'blank', to: 'focus' }) },
});

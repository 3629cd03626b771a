import { change, ORDNANCE, weapon } from '../../vocabulary/index.js';

export const concussionMissiles = weapon('concussionmissiles', {
  ...ORDNANCE,
  during: { modifyAttack: change({ count: 1, of: 'blank', to: 'hit' }) },
});

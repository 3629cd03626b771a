import { change, ORDNANCE, weapon } from '../../vocabulary/index.js';

export const protonTorpedoes = weapon('protontorpedoes', {
  ...ORDNANCE,
  during: { modifyAttack: change({ count: 1, of: 'focus', to: 'crit' }) },
});

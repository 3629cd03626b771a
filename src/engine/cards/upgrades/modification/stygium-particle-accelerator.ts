import { freeAction, performed, upgrade } from '../../vocabulary/index.js';

export const stygiumParticleAccelerator = upgrade('stygiumparticleaccelerator', {
  afterDecloak: freeAction({ named: ['evade'] }),
  afterAction: freeAction({ named: ['evade'] }, { when: performed('cloak') }),
});

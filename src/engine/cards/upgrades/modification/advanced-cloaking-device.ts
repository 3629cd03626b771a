import { freeAction, upgrade } from '../../vocabulary/index.js';

export const advancedCloakingDevice = upgrade('advancedcloakingdevice', {
  afterAttacking: freeAction({ named: ['cloak'] }),
});

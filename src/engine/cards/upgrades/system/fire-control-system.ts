import { mayLockOn, upgrade } from '../../vocabulary/index.js';

export const fireControlSystem = upgrade('firecontrolsystem', {
  afterAttacking: mayLockOn(({ defender }) => defender),
});

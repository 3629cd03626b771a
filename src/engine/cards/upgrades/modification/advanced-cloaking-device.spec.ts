import { attackWith, testCard } from '../../../testing/index.js';
import { advancedCloakingDevice } from './advanced-cloaking-device.js';

const PHANTOM = 'sigmasquadronpilot advancedcloakingdevice';

testCard(advancedCloakingDevice, {
  'cloaks after an attack': () =>
    expect(attackWith(PHANTOM).use('card:advancedcloakingdevice').red.tokens).toEqual({ cloak: 1 }),
  '[FAQ: Advanced Cloaking Device] [Rule: Free actions] not when stressed': () =>
    expect(attackWith(PHANTOM, { state: { tokens: { stress: 1 } } }).offers('card:advancedcloakingdevice')).toBe(false),
});

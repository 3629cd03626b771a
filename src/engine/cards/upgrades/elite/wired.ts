import { attackingOrDefending, reroll, stressed, upgrade } from '../../vocabulary/index.js';

export const wired = upgrade('wired', attackingOrDefending(reroll({ when: stressed, of: 'focus' })));

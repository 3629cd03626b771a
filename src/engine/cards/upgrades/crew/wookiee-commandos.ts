import { reroll, upgrade } from '../../vocabulary/index.js';

export const wookieeCommandos = upgrade('wookieecommandos', { modifyAttack: reroll({ of: 'focus' }) });

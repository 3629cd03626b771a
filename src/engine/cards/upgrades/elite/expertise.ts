import { change, unstressed, upgrade } from '../../vocabulary/index.js';

export const expertise = upgrade('expertise', { modifyAttack: change({ when: unstressed, of: 'focus', to: 'hit' }) });

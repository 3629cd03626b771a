import { attackAtRange, pilot, reroll } from '../../vocabulary/index.js';

export const hortonSalm = pilot('hortonsalm', { modifyAttack: reroll({ when: attackAtRange(2, 3), of: 'blank' }) });

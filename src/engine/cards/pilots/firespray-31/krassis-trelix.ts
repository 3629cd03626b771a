import { pilot, reroll, withSecondary } from '../../vocabulary/index.js';

export const krassisTrelix = pilot('krassistrelix', { modifyAttack: reroll({ when: withSecondary(), count: 1 }) });

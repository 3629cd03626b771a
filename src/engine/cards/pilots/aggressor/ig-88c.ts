import { freeAction, performed, pilot } from '../../vocabulary/index.js';

export const ig88C = pilot('ig88c', { afterAction: freeAction({ named: ['evade'] }, { when: performed('boost') }) });

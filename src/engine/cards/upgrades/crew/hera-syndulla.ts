import { upgrade } from '../../vocabulary/index.js';

export const heraSyndullaCrew = upgrade('herasyndulla', { fliesRedWhileStressed: () => true });

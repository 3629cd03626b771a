import { pilot, takeFocusOrEvade } from '../../vocabulary/index.js';

export const palobGodalhi = pilot('palobgodalhi', { startOfCombat: takeFocusOrEvade('enemy') });

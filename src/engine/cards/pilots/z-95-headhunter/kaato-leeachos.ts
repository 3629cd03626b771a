import { pilot, takeFocusOrEvade } from '../../vocabulary/index.js';

export const kaatoLeeachos = pilot('kaatoleeachos', { startOfCombat: takeFocusOrEvade('other-friendly') });

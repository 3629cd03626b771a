import { change, pilot } from '../../vocabulary/index.js';

export const lukeSkywalker = pilot('lukeskywalker', { modifyDefense: change({ count: 1, of: 'focus', to: 'evade' }) });

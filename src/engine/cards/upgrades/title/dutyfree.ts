import { hugeTitle } from '../../vocabulary/index.js';

export const dutyfree = hugeTitle('dutyfree', { jamRange: () => 3 });

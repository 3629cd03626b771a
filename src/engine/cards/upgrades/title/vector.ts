import { hugeTitle } from '../../vocabulary/index.js';

export const vector = hugeTitle('vector', { deployLimit: () => 4 });

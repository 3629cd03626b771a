import { hugeTitle } from '../../vocabulary/index.js';

export const merchantOne = hugeTitle('merchantone', {});

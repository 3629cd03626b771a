import { upgrade } from '../../vocabulary/index.js';
import { attackAgainAfterMiss } from './vocabulary.js';

export const gunner = upgrade('gunner', attackAgainAfterMiss());

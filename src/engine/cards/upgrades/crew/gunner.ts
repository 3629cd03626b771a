import { upgrade } from '../../vocabulary/index.js';
import { secondTry } from './vocabulary.js';

export const gunner = upgrade('gunner', secondTry());

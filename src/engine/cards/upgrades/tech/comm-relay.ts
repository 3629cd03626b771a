import { upgrade } from '../../vocabulary/index.js';
import { keepsOneToken } from './vocabulary.js';

export const commRelay = upgrade('commrelay', keepsOneToken('evade'));

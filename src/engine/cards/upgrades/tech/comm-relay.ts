import { upgrade } from '../../vocabulary/index.js';
import { holdsOne } from './vocabulary.js';

export const commRelay = upgrade('commrelay', holdsOne('evade'));

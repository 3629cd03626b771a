import { upgrade } from '../../vocabulary/index.js';
import { holdsOne } from './vocabulary.js';

export const advancedOptics = upgrade('advancedoptics', holdsOne('focus'));

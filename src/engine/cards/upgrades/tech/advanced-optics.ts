import { upgrade } from '../../vocabulary/index.js';
import { keepsOneToken } from './vocabulary.js';

export const advancedOptics = upgrade('advancedoptics', keepsOneToken('focus'));

import { upgrade } from '../../vocabulary/index.js';
import { focusOnBlank } from './vocabulary.js';

export const weaponsGuidance = upgrade('weaponsguidance', { modifyAttack: focusOnBlank });

import { effect } from '../../../core/index.js';
import { change, upgrade } from '../../vocabulary/index.js';
import { attackAgainAfterMiss } from './vocabulary.js';

const lukesAim = effect('lukes-aim', { modifyAttack: change({ count: 1, of: 'focus', to: 'hit' }) });

export const lukeSkywalkerCrew = upgrade('lukeskywalker', attackAgainAfterMiss(undefined, lukesAim));

import { damageCardsOn } from '../../../play/index.js';
import { pilot, plus } from '../../vocabulary/index.js';

export const pureSabacc = pilot('puresabacc', { attackDice: plus(1, ({ self }) => damageCardsOn(self).length <= 1) });

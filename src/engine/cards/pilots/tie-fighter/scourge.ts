import { damageCardsOn } from '../../../play/index.js';
import { pilot, plus } from '../../vocabulary/index.js';

export const scourge = pilot('scourge', { attackDice: plus(1, ({ defender }) => damageCardsOn(defender).length > 0) });

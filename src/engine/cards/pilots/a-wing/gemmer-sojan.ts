import { isInPlay } from '../../../core/index.js';
import { pilot, plus, shipsAt } from '../../vocabulary/index.js';

export const gemmerSojan = pilot('gemmersojan', {
  agility: plus(1, (context) => isInPlay(context.self) && shipsAt(context, 'enemy', 1).length > 0),
});

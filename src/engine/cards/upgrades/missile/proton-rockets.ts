import { agilityOf } from '../../../play/index.js';
import { extraDice, weapon } from '../../vocabulary/index.js';

export const protonRockets = weapon('protonrockets', {
  header: 'focus',
  discards: true,
  during: { beforeAttackRoll: extraDice('attack', { count: ({ game, self }) => Math.min(3, agilityOf(game, self)) }) },
});

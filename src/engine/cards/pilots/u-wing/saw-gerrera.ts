import { isStressed } from '../../../core/index.js';
import { damageCardsOn } from '../../../play/index.js';
import { all, atRange, pilot, reroll } from '../../vocabulary/index.js';

export const sawGerrera = pilot('sawgerrera', {
  friendly: {
    modifyAttack: reroll({
      when: all(atRange(1, 2), ({ subject }) => isStressed(subject) || damageCardsOn(subject).length > 0),
      count: 1,
    }),
  },
});

import { extraDice, isAtRange, pilot, type Predicate } from '../../vocabulary/index.js';

const opponentAtRange1: Predicate = (context) => isAtRange(context, context.opponent, 1);

export const fennRauScum = pilot(
  'fennrau',
  {
    beforeAttackRoll: extraDice('attack', { when: opponentAtRange1 }),
    beforeDefenseRoll: extraDice('defense', { when: opponentAtRange1 }),
  },
  { faction: 'scum' },
);

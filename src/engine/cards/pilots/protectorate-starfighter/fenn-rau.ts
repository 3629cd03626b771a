import { extraDice, isAtRange, pilot, type Test } from '../../vocabulary/index.js';

const opponentAtRange1: Test = (context) => isAtRange(context, context.opponent, 1);

export const fennRauScum = pilot(
  'fennrau',
  {
    beforeAttackRoll: extraDice('attack', { when: opponentAtRange1 }),
    beforeDefenseRoll: extraDice('defense', { when: opponentAtRange1 }),
  },
  { faction: 'scum' },
);

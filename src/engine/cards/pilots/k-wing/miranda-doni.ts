import type { Choice } from '../../../core/index.js';
import { attackDiceFor, changeShields } from '../../../play/index.js';
import { changeRoll, lacksShields, may, pilot } from '../../vocabulary/index.js';

const SPEND: Choice = {
  purpose: 'extra-dice',
  costs: ['shield'],
  id: 'spend',
  label: 'spend 1 shield to roll 1 more die',
};

const RECOVER: Choice = { purpose: 'recover-shield', id: 'recover', label: 'roll 1 die fewer to recover 1 shield' };

export const mirandaDoni = pilot('mirandadoni', {
  beforeAttackRoll: may({
    limit: 'round',
    choices: (context) => [
      ...(context.self.shields > 0 ? [SPEND] : []),
      ...(lacksShields(context) && attackDiceFor(context.game, context.attack) > 0 ? [RECOVER] : []),
    ],
    do: (context) => {
      const dice = context.choice === SPEND.id ? 1 : -1;
      changeRoll(context, 'attack', dice);
      return changeShields({ ship: context.self.id, by: -dice });
    },
  }),
});

import { skillOf } from '../../../play/index.js';
import { chooseShip, may, treatSkillAs, upgrade } from '../../vocabulary/index.js';
import { differsInSkill } from './vocabulary.js';

export const decoy = upgrade('decoy', {
  startOfCombat: may({
    purpose: 'trade-off',
    choices: chooseShip('friendly', [1, 2], differsInSkill),
    do: (context) => {
      const { game, self, target } = context;
      return [
        treatSkillAs(context, self, skillOf(game, target), 'phase'),
        treatSkillAs(context, target, skillOf(game, self), 'phase'),
      ];
    },
  }),
});

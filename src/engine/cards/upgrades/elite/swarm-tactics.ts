import { skillOf } from '../../../play/index.js';
import { chooseShip, may, treatSkillAs, upgrade } from '../../vocabulary/index.js';
import { differsInSkill } from './vocabulary.js';

export const swarmTactics = upgrade('swarmtactics', {
  startOfCombat: may({
    choices: chooseShip('friendly', [1, 1], differsInSkill),
    do: (context) => treatSkillAs(context, context.target, skillOf(context.game, context.self), 'phase'),
  }),
});

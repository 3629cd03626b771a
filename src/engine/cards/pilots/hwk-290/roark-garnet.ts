import { chooseShip, must, only, pilot, shipsAt, treatSkillAs } from '../../vocabulary/index.js';

export const roarkGarnet = pilot('roarkgarnet', {
  startOfCombat: must({
    choices: chooseShip('other-friendly', [1, 3]),
    impact: only.setsSkill((context) => shipsAt(context, 'other-friendly', 1, 3)),
    do: (context) => treatSkillAs(context, context.target, 12, 'phase'),
  }),
});

import { chooseShip, must, only, pilot, shipsAt, treatSkillAs } from '../../vocabulary/index.js';

export const torkilMux = pilot('torkilmux', {
  endOfActivation: must({
    choices: chooseShip('enemy', [1, 2]),
    impact: only.setsSkill((context) => shipsAt(context, 'enemy', 1, 2)),
    do: (context) => treatSkillAs(context, context.target, 0, 'combat'),
  }),
});

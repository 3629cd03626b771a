import { arcChoices, rotateArc } from '../../../play/index.js';
import { atOnce, flag, flewAtSpeed, isFlagged, may, upgrade } from '../../vocabulary/index.js';

export const gyroscopicTargeting = upgrade('gyroscopictargeting', {
  afterManeuver: atOnce({
    quiet: true,
    when: flewAtSpeed(3, 4, 5),
    do: (context) => flag(context, context.self, 'round'),
  }),
  endOfCombat: may({
    when: (context) => isFlagged(context, context.self),
    choices: ({ self }) => arcChoices(self),
    do: ({ self, choice }) => rotateArc({ ship: self.id, arc: choice }),
  }),
});

import { canTurnAbout, turnAbout } from '../../../play/index.js';
import { dualUpgrade, may, MAY_FLIP, plus, revealed } from '../../vocabulary/index.js';

export const pivotWing = dualUpgrade('pivotwing', {
  attack: { agility: plus(1), afterManeuver: MAY_FLIP },
  landing: {
    dialRevealed: may({
      purpose: 'trade-off',
      label: 'rotate 180°',
      when: (context) => canTurnAbout(context) && revealed(context).kind === 'stationary',
      do: ({ self }) => turnAbout({ ship: self.id }),
    }),
    afterManeuver: MAY_FLIP,
  },
});

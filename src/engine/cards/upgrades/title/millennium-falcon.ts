import { maneuverOf } from '../../../geometry/index.js';
import { canTurnAbout, turnAbout } from '../../../play/index.js';
import { all, flewAtSpeed, gainsAction, may, receiving, unstressed, upgrade } from '../../vocabulary/index.js';

export const millenniumFalconTfa = upgrade('millenniumfalcon-swx57', {
  afterManeuver: may({
    when: all(
      canTurnAbout,
      flewAtSpeed(3),
      unstressed,
      ({ self, event }) => maneuverOf(event.maneuver).kind === 'bank' && self.touching.length === 0,
    ),
    cost: receiving('stress'),
    do: ({ self }) => turnAbout({ ship: self.id }),
  }),
});

export const millenniumFalcon = upgrade('millenniumfalcon', gainsAction('evade'));

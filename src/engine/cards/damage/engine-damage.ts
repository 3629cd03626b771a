import { maneuverOf } from '../../geometry/index.js';
import { skipActionStep } from '../../play/index.js';
import { atOnce } from '../vocabulary/index.js';
import { faceUpCopies, hugeDamage } from './vocabulary.js';

export const engineDamage = hugeDamage('engine-damage', {
  afterManeuver: atOnce({
    when: (context) =>
      !context.self.round.skipsAction && maneuverOf(context.event.maneuver).speed + faceUpCopies(context) >= 5,
    do: ({ self }) => skipActionStep({ ship: self.id }),
  }),
});

import { maneuverOf } from '../../geometry/index.js';
import { sufferDamage } from '../../play/index.js';
import { must } from '../vocabulary/index.js';
import { hugeDamage, repair } from './vocabulary.js';

export const damagedStabilizers = hugeDamage('damaged-stabilizers', {
  afterManeuver: must({
    when: ({ event }) => maneuverOf(event.maneuver).kind === 'bank',
    do: ({ self }) => sufferDamage({ ship: self.id, hits: 1, section: 'fore', cause: 'card' }),
  }),
  action: repair('hit'),
});

import { gainToken, impactOfDamage, impactOfGaining, sufferDamage } from '../../../play/index.js';
import { bomb } from '../../vocabulary/index.js';
import { CHARGE } from './vocabulary.js';

export const thermalDetonators = bomb('thermaldetonators', {
  kind: 'thermal-detonator',
  ...CHARGE,
  impact: (game, ship) => [impactOfDamage(game, ship), impactOfGaining(game, ship, 'stress')],
  effect: (victim) => [sufferDamage({ ...victim, hits: 1 }), gainToken({ ship: victim.ship, token: 'stress' })],
});

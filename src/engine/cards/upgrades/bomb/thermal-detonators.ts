import { gainToken, sufferDamage } from '../../../play/index.js';
import { bomb } from '../../vocabulary/index.js';
import { CHARGE } from './vocabulary.js';

export const thermalDetonators = bomb('thermaldetonators', {
  kind: 'thermal-detonator',
  ...CHARGE,
  effect: (victim) => [sufferDamage({ ...victim, hits: 1 }), gainToken({ ship: victim.ship, token: 'stress' })],
});

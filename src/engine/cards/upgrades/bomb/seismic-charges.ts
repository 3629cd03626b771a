import { impactOfDamage, sufferDamage } from '../../../play/index.js';
import { bomb } from '../../vocabulary/index.js';
import { CHARGE } from './vocabulary.js';

export const seismicCharges = bomb('seismiccharges', {
  kind: 'seismic-charge',
  ...CHARGE,
  impact: (game, ship) => [impactOfDamage(game, ship)],
  effect: (victim) => sufferDamage({ ...victim, hits: 1 }),
});

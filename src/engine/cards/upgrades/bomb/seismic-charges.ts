import { sufferDamage } from '../../../play/index.js';
import { bomb } from '../../vocabulary/index.js';
import { CHARGE } from './vocabulary.js';

export const seismicCharges = bomb('seismiccharges', {
  kind: 'seismic-charge',
  ...CHARGE,
  effect: (victim) => sufferDamage({ ...victim, hits: 1 }),
});

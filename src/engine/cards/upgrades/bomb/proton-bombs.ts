import { dealDamageCard } from '../../../play/index.js';
import { bomb } from '../../vocabulary/index.js';
import { CHARGE } from './vocabulary.js';

export const protonBombs = bomb('protonbombs', {
  kind: 'proton-bomb',
  ...CHARGE,
  effect: (victim) => dealDamageCard({ ...victim, faceUp: true }),
});

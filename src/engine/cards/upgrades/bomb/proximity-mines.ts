import { disc } from '../../../geometry/index.js';
import { bomb } from '../../vocabulary/index.js';
import { rollAndSuffer } from './vocabulary.js';

export const proximityMines = bomb('proximitymines', {
  kind: 'proximity-mine',
  mine: true,
  outline: disc(34),
  depth: 33.5,
  effect: rollAndSuffer(3),
});

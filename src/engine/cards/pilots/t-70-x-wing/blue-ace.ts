import { boostPaths } from '../../../play/index.js';
import { pilot } from '../../vocabulary/index.js';

const TURNS = boostPaths('1-turn-left', '1-turn-right');

export const blueAce = pilot('blueace', {
  paths: (paths, { event }) => (event.kind === 'boost' ? [...paths, ...TURNS] : paths),
});

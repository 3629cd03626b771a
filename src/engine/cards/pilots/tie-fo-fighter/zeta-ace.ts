import { rollPaths } from '../../../play/index.js';
import { pilot } from '../../vocabulary/index.js';

export const zetaAce = pilot('zetaace', {
  paths: (paths, { event }) => (event.kind === 'barrel-roll' ? [...paths, ...rollPaths(2, false, '-2')] : paths),
});

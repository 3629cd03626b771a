import { rollPaths } from '../../../play/index.js';
import { upgrade } from '../../vocabulary/index.js';

export const starViperMkII = upgrade('starvipermkii', {
  paths: (paths, { event }) => (event.kind === 'barrel-roll' ? rollPaths(1, true) : paths),
});

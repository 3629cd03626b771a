import { boostPaths, rollPaths } from '../../../play/index.js';
import { pilot } from '../../vocabulary/index.js';

const CURVED_DECLOAKS = [...boostPaths('2-bank-left', '2-bank-right'), ...rollPaths(2, true)];

export const echo = pilot('echo', {
  paths: (paths, { event }) => (event.kind === 'decloak' ? CURVED_DECLOAKS : paths),
});

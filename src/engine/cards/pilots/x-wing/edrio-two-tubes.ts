import { freeAction, having, pilot } from '../../vocabulary/index.js';

export const edrioTwoTubes = pilot('edriotwotubes', { activating: freeAction({}, { when: having('focus') }) });

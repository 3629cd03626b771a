import { treats, upgrade } from '../../vocabulary/index.js';

export const twinIonEngineMkII = upgrade(
  'twinionenginemkii',
  treats('green', ({ kind }) => kind === 'bank'),
);

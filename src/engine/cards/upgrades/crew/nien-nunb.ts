import { treats, upgrade } from '../../vocabulary/index.js';

export const nienNunbCrew = upgrade(
  'niennunb',
  treats('green', ({ kind }) => kind === 'straight'),
);

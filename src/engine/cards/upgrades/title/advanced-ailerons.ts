import { AILERONS, treats, upgrade } from '../../vocabulary/index.js';

export const advancedAilerons = upgrade('advancedailerons', {
  ...treats('white', ({ kind, speed }) => kind === 'bank' && speed === 3),
  ...AILERONS,
});

import { freeAction, upgrade } from '../../vocabulary/index.js';
import { hasDockedShip, whileDocked } from './vocabulary.js';

export const phantomII = upgrade(
  'phantomii',
  whileDocked('phantom-ii-docked', { endOfActivation: freeAction({ named: ['coordinate'] }, { when: hasDockedShip }) }),
);

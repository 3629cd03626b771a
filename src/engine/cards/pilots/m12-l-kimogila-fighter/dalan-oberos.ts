import { mayLock, pilot } from '../../vocabulary/index.js';
import { isInBullseye } from './vocabulary.js';

export const dalanOberosKimogila = pilot(
  'dalanoberos',
  { startOfCombat: mayLock({ on: isInBullseye }) },
  { ships: ['m12lkimogilafighter'] },
);

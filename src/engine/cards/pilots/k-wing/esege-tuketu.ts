import { lendsToAttackers, pilot } from '../../vocabulary/index.js';

export const esegeTuketu = pilot('esegetuketu', lendsToAttackers('focus'));

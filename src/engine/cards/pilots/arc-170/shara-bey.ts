import { lendsToAttackers, pilot } from '../../vocabulary/index.js';

export const sharaBey = pilot('sharabey', lendsToAttackers('target-lock'));

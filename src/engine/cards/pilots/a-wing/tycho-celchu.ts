import { pilot } from '../../vocabulary/index.js';

export const tychoCelchu = pilot('tychocelchu', { actsWhileStressed: () => true });

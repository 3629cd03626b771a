import { plus, upgrade } from '../../vocabulary/index.js';

export const veteranInstincts = upgrade('veteraninstincts', { skill: plus(2) });

import { dropsBombsWith, upgrade } from '../../vocabulary/index.js';

export const bombardier = upgrade('bombardier', dropsBombsWith('2-straight'));

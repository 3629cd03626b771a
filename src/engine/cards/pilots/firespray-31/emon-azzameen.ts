import { dropsBombsWith, pilot } from '../../vocabulary/index.js';

export const emonAzzameen = pilot('emonazzameen', dropsBombsWith('3-turn-left', '3-straight', '3-turn-right'));

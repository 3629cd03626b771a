import { plus, upgrade } from '../../vocabulary/index.js';

export const heavyScyk = upgrade('heavyscykinterceptor', { hull: plus(1) });

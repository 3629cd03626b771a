import { dualUpgrade, plus } from '../../vocabulary/index.js';

export const adaptability = dualUpgrade('adaptability', {
  decrease: { skill: plus(-1) },
  increase: { skill: plus(1) },
});

import { isStressed } from '../../../core/index.js';
import { all, pilot, plus, withPrimary } from '../../vocabulary/index.js';

export const eadenVrill = pilot('eadenvrill', {
  attackDice: plus(
    1,
    all(withPrimary, ({ defender }) => isStressed(defender)),
  ),
});

import { all, defenderInArc, isInArc, plus, upgrade } from '../../vocabulary/index.js';

export const outmaneuver = upgrade('outmaneuver', {
  defenderAgility: plus(
    -1,
    all(defenderInArc, ({ self, defender }) => !isInArc(defender, self)),
  ),
});

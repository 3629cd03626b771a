import { AUXILIARY_ARCS, pilot } from '../../vocabulary/index.js';

export const moraloEval = pilot('moraloeval', {
  weapon: (weapon) =>
    weapon.slot === 'cannon' && weapon.arcs !== 'any'
      ? { ...weapon, arcs: [...weapon.arcs, ...AUXILIARY_ARCS] }
      : weapon,
});

import { isPrimary } from '../../../play/index.js';
import { pilot } from '../../vocabulary/index.js';

export const majorRhymer = pilot('majorrhymer', {
  weapon: (weapon) => {
    const { min, max } = weapon.range;
    return isPrimary(weapon)
      ? weapon
      : { ...weapon, range: { min: Math.max(1, min - 1), max: max < 3 ? max + 1 : max } };
  },
});

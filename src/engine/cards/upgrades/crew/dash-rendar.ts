import { upgrade } from '../../vocabulary/index.js';

export const dashRendarCrew = upgrade('dashrendar', {
  attacksFromAsteroids: () => true,
  ignoresObstructions: () => true,
});

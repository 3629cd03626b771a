import { changeSpeed, pilot } from '../../vocabulary/index.js';

export const tetranCowall = pilot('tetrancowall', {
  changeDial: changeSpeed(({ kind }) => (kind === 'koiogran' ? [1, 3, 5] : [])),
});

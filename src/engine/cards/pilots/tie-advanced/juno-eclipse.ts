import { changeSpeed, pilot } from '../../vocabulary/index.js';

export const junoEclipse = pilot('junoeclipse', { changeDial: changeSpeed(({ speed }) => [speed - 1, speed + 1]) });

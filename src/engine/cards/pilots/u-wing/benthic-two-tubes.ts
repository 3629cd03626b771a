import { giveFocus, performed, pilot } from '../../vocabulary/index.js';

export const benthicTwoTubes = pilot('benthictwotubes', { afterAction: giveFocus(2, performed('focus')) });

import { BOOST_OR_ROLL, freeAction, pilot } from '../../vocabulary/index.js';

export const sabineWrenRebel = pilot('sabinewren', { beforeReveal: freeAction(BOOST_OR_ROLL) }, { faction: 'rebel' });

import { BOOST_OR_ROLL, freeAction, pilot } from '../../vocabulary/index.js';

export const turrPhennir = pilot('turrphennir', { afterAttacking: freeAction(BOOST_OR_ROLL) });

import { freeAction, pilot } from '../../vocabulary/index.js';

export const valenRudor = pilot('valenrudor', { afterDefending: freeAction({}) });

import { freeAction, pilot, ranIntoYou } from '../../vocabulary/index.js';

export const heffTobber = pilot('hefftobber', { enemy: { afterManeuver: freeAction({}, { when: ranIntoYou }) } });

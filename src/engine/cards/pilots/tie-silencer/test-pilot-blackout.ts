import { all, attacking, pilot, plus } from '../../vocabulary/index.js';

export const testPilotBlackout = pilot('testpilotblackout', {
  anyShip: {
    defenseDice: plus(
      -2,
      all(attacking, ({ attack }) => attack.obstructed),
    ),
  },
});

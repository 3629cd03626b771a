import { damageEach, enemiesTouching, must, only, pilot } from '../../vocabulary/index.js';

export const captainOicunn = pilot('captainoicunn', {
  afterManeuver: must({
    when: (context) => enemiesTouching(context).length > 0,
    impact: only.damages(enemiesTouching),
    do: (context) => damageEach(context, enemiesTouching(context)),
  }),
});

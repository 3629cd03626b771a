import { enemiesTouching, must, pilot, suffer } from '../../vocabulary/index.js';

export const captainOicunn = pilot('captainoicunn', {
  afterManeuver: must({
    when: (context) => enemiesTouching(context).length > 0,
    do: (context) => enemiesTouching(context).map((ship) => suffer(context, ship)),
  }),
});

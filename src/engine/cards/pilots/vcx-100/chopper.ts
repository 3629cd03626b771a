import { enemiesTouching, giveEach, must, only, pilot } from '../../vocabulary/index.js';

export const chopper = pilot('chopper', {
  startOfCombat: must({
    when: (context) => enemiesTouching(context).length > 0,
    impact: only.gives('stress', enemiesTouching),
    do: (context) => giveEach(context, enemiesTouching(context), 'stress'),
  }),
});

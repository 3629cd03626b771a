import { changeRoll, may, pilot } from '../../vocabulary/index.js';

export const zuckuss = pilot('zuckuss', {
  beforeAttackRoll: may({
    purpose: 'extra-dice',
    do: (context) => {
      changeRoll(context, 'attack', 1);
      changeRoll(context, 'defense', 1);
    },
  }),
});

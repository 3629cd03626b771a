import { chooseShip, may, pilot, receive, tokenIs } from '../../vocabulary/index.js';

export const garvenDreis = pilot('garvendreis', {
  tokenSpent: may({
    when: tokenIs('focus'),
    choices: chooseShip('other-friendly', [1, 2]),
    do: ({ target }) => receive(target, 'focus'),
  }),
});

import { chooseShip, handOver, may, pilot, stressed } from '../../vocabulary/index.js';

export const fourLom = pilot('4lom', {
  startOfEnd: may({
    when: stressed,
    choices: chooseShip('other', [1, 1]),
    do: ({ self, target }) => handOver(self, target, 'stress'),
  }),
});

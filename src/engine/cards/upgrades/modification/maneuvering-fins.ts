import { may, revealed, rotateTo, upgrade } from '../../vocabulary/index.js';

export const maneuveringFins = upgrade('maneuveringfins', {
  changeDial: may({
    when: (context) => revealed(context).kind === 'turn',
    do: (context) => rotateTo(context, revealed(context).id.replace('turn', 'bank')),
  }),
});

import { isTooHard } from '../../../play/index.js';
import { revealed, rotateDial, upgrade } from '../../vocabulary/index.js';

export const stayOnTarget = upgrade('stayontarget', {
  changeDial: rotateDial({
    when: ({ game, self }) => !isTooHard(game, self, 'red'),
    to: ({ speed }, _, context) => speed === revealed(context).speed,
    red: true,
    later: { strain: ({ event }) => void (event.course.alwaysRed = true) },
  }),
});

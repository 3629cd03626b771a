import { isTooHard } from '../../../play/index.js';
import { revealed, rotateDial, treatManeuverAs, upgrade } from '../../vocabulary/index.js';

export const stayOnTarget = upgrade('stayontarget', {
  changeDial: rotateDial({
    when: ({ game, self }) => !isTooHard(game, self, 'red'),
    to: ({ speed }, _, context) => speed === revealed(context).speed,
    later: { strain: (context) => treatManeuverAs(context, revealed(context).id, 'red', 'turn') },
  }),
});

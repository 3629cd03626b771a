import { rangeInsideArc } from '../../../play/index.js';
import { change, upgrade } from '../../vocabulary/index.js';

export const autothrusters = upgrade('autothrusters', {
  modifyDefense: change({
    when: ({ game, attack }) => (rangeInsideArc(game, attack) ?? Infinity) > 2,
    count: 1,
    of: 'blank',
    to: 'evade',
  }),
});

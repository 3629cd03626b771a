import { change, defenderInArc, upgrade } from '../../vocabulary/index.js';

export const autothrusters = upgrade('autothrusters', {
  modifyDefense: change({
    when: (context) => !defenderInArc(context) || context.attack.range > 2,
    count: 1,
    of: 'blank',
    to: 'evade',
  }),
});

import { flyInstead, may, pilot, revealed } from '../../vocabulary/index.js';

export const countessRyad = pilot('countessryad', {
  changeDial: may({
    purpose: 'change-maneuver',
    when: (context) => revealed(context).kind === 'straight',
    do: (context) => flyInstead(context, { ...context.event.course, maneuver: `${revealed(context).speed}-koiogran` }),
  }),
});

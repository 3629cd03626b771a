import { flyInstead, may, pilot, revealed } from '../../vocabulary/index.js';

export const ig88D = pilot('ig88d', {
  dialRevealed: may({
    purpose: 'change-maneuver',
    label: 'use the turn template',
    when: (context) => revealed(context).kind === 'segnor' && revealed(context).speed === 3,
    do: (context) => flyInstead(context, { ...context.event.course, shape: 'turn' }),
  }),
});

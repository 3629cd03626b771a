import { weapon } from '../../vocabulary/index.js';

export const unguidedRockets = weapon('unguidedrockets', {
  header: 'focus',
  during: {
    anyShip: {
      // The only change that the standard rules make to attack dice is that of a focus token.
      cannotModify: ({ event }) =>
        event.pool === 'attack' && !(event.source.type === 'rule' && event.change === 'change'),
    },
  },
});

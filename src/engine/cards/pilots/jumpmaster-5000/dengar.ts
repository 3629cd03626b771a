import { extraAttack, isInArc, pilot } from '../../vocabulary/index.js';

export const dengar = pilot('dengar', {
  afterDefending: extraAttack({
    limit: 'round',
    when: ({ self, attacker }) => isInArc(self, attacker),
    only: ({ event }) => ({ target: event.attacker }),
  }),
});

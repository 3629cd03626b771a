import { extraAttack, isInArc, pilot } from '../../vocabulary/index.js';

export const dengar = pilot('dengar', {
  afterDefending: extraAttack({
    limit: 'round',
    provided: ({ game, self, event }) => isInArc(self, game.ship(event.attacker)),
    only: ({ event }) => ({ target: event.attacker }),
  }),
});

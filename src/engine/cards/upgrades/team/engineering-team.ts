import { plus, upgrade } from '../../vocabulary/index.js';

export const engineeringTeam = upgrade('engineeringteam', {
  energyGained: plus(1, ({ event }) => event.maneuver.kind === 'straight'),
});

import { discarding, may, replacingCard, upgrade } from '../../vocabulary/index.js';

export const cikatroVizago = upgrade('cikatrovizago', {
  startOfEnd: may({ cost: discarding(), ...replacingCard('illicit', 'cargo') }),
});

import { pilot, plus, shieldlessAndDamaged } from '../../vocabulary/index.js';

export const commanderKenkirk = pilot('commanderkenkirk', {
  agility: plus(1, shieldlessAndDamaged),
});

import { battered, pilot, plus } from '../../vocabulary/index.js';

export const commanderKenkirk = pilot('commanderkenkirk', {
  agility: plus(1, battered),
});

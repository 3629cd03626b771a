import { bomb } from '../../vocabulary/index.js';
import { CHARGE, rollAndSuffer } from './vocabulary.js';

export const bombletGenerator = bomb('bombletgenerator', {
  kind: 'bomblet',
  ...CHARGE,
  endless: true,
  effect: rollAndSuffer(2),
});

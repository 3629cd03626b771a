import { damage } from '../vocabulary/index.js';
import { BOTH_DECKS, hasSetIn } from './vocabulary.js';

export const damagedCockpit = damage(BOTH_DECKS, 'damaged-cockpit', {
  skillTreatedAs: (skill, context) => (hasSetIn(context) ? 0 : skill),
});

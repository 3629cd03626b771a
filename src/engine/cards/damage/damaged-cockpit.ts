import { damage } from '../vocabulary/index.js';
import { BOTH_DECKS, isPastItsFirstRound } from './vocabulary.js';

export const damagedCockpit = damage(BOTH_DECKS, 'damaged-cockpit', {
  skillTreatedAs: (skill, context) => (isPastItsFirstRound(context) ? 0 : skill),
});

import { damage } from '../vocabulary/index.js';
import { BOTH_DECKS } from './vocabulary.js';

export const damagedEngine = damage(BOTH_DECKS, 'damaged-engine', {
  treatedAs: (colours, { event }) => (event.maneuver.kind === 'turn' ? [...colours, 'red'] : colours),
});

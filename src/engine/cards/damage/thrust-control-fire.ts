import { damage, receive } from '../vocabulary/index.js';
import { BOTH_DECKS, resolveAndTurnDown } from './vocabulary.js';

export const thrustControlFire = damage(BOTH_DECKS, 'thrust-control-fire', {
  damageCardFaceUp: resolveAndTurnDown({ do: ({ self }) => receive(self, 'stress') }),
});

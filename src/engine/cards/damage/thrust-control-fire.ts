import { damage, receive } from '../vocabulary/index.js';
import { BOTH_DECKS, once } from './vocabulary.js';

export const thrustControlFire = damage(BOTH_DECKS, 'thrust-control-fire', {
  damageCardFaceUp: once({ do: ({ self }) => receive(self, 'stress') }),
});

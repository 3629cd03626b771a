import { damage, plus } from '../vocabulary/index.js';
import { BOTH_DECKS, hugeDamage } from './vocabulary.js';

export const directHit = damage(BOTH_DECKS, 'direct-hit', { extraDamage: plus(1) });

export const hugeDirectHit = hugeDamage('direct-hit', {
  extraDamage: plus(1, ({ event, damageCard: own }) => own.section === (event.section ?? own.section)),
});

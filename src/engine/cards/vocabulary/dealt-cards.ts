import { damageCard, type DamageCard } from '../../catalog/index.js';
import type { Call, Context } from '../../core/index.js';
import { damageCardAt, type DamageCardEvent, deckOf, discardDamageCard, flipDamageCard } from '../../play/index.js';
import type { Predicate } from './abilities.js';

/** The card that is being dealt has not been discarded by another ability. */
export const stillDealt: Predicate<DamageCardEvent> = ({ game, event }) => damageCardAt(game, event) !== undefined;

/** The card that is being dealt is still face up, and has this trait if one is given. */
export const dealtFaceUp =
  (trait?: DamageCard['trait']): Predicate<DamageCardEvent> =>
  ({ game, subject, event }) => {
    const dealt = damageCardAt(game, event);
    if (!dealt?.faceUp || dealt.card === null) return false;
    return !trait || damageCard(deckOf(game, subject, dealt.section).deck, dealt.card).trait === trait;
  };

export const discardDealt = ({ event: { ship, uid } }: Context<DamageCardEvent>): Call =>
  discardDamageCard({ ship, uid });

export const turnDealtDown = ({ event: { ship, uid } }: Context<DamageCardEvent>): Call =>
  flipDamageCard({ ship, uid, faceUp: false });

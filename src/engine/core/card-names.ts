import { conditionCard, damageCard, pilotCard, upgradeCard } from '../catalog/index.js';
import type { CardSource } from './purposes.js';
import type { Source, State } from './state.js';

/** The id by which clients know a card, and its printed name. */
export function identify({ type, card }: Pick<Source, 'type' | 'card'>): { id: string; name: string } {
  switch (type) {
    case 'pilot':
      return { id: pilotCard(card).xws, name: pilotCard(card).name };
    case 'upgrade':
      return { id: card, name: upgradeCard(card).name };
    case 'condition':
      return { id: card, name: conditionCard(card).name };
    case 'damage': {
      const [deck = '', id = ''] = card.split('/');
      return { id, name: damageCard(deck, id).name };
    }
    case 'mission':
      return { id: card, name: 'the mission' };
    case 'rule':
      return { id: card, name: 'the rules' };
  }
}

/** A source as clients see it. */
export function cardSourceOf(source: Pick<Source, 'type' | 'card' | 'ship' | 'face'>): CardSource {
  const { type, ship, face } = source;
  const card = identify(source).id;
  if (type === 'mission' && face) return { type, card, rule: face };
  return ship ? { type, card, ship } : { type, card };
}

/** The card behind a source. That of a lasting effect is on the ship that started it, not on the one that it affects. */
export const cardBehind = ({ effects }: State, source: Source): Source =>
  (source.effect ? effects.find(({ uid }) => uid === source.uid)?.source : undefined) ?? source;

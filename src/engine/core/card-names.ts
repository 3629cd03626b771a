import { conditionCard, damageCard, pilotCard, upgradeCard } from '../catalog/index.js';
import type { OptionSource } from './purposes.js';
import type { Source } from './state.js';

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

/** A source as options show it. */
export function optionSourceOf(source: Pick<Source, 'type' | 'card' | 'ship'>): OptionSource {
  const { type, ship } = source;
  return ship ? { type, card: identify(source).id, ship } : { type, card: identify(source).id };
}

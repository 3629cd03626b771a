import type { ConditionCard, DamageCard, PilotCard, UpgradeCard } from '../catalog/index.js';
import type { CardType, Hooks, Source } from '../core/index.js';
import * as conditions from './conditions/index.js';
import * as damageCards from './damage/index.js';
import * as pilots from './pilots/index.js';
import * as upgrades from './upgrades/index.js';
import type { Card } from './vocabulary/index.js';

export type { Card };

export const CARDS: readonly Card[] = [pilots, upgrades, conditions, damageCards].flatMap((group) =>
  Object.values<Card>(group),
);

const BY_ID = new Map<CardType, Map<string, Card>>();
for (const card of CARDS) {
  const ofType = BY_ID.get(card.type) ?? new Map<string, Card>();
  for (const id of card.ids) {
    if (ofType.has(id)) throw new Error(`${id} is defined twice`);
    BY_ID.set(card.type, ofType.set(id, card));
  }
}

export const findCard = (type: CardType, id: string): Card | undefined => BY_ID.get(type)?.get(id);

export function hooksOfCard({ type, card: id, face }: Source): Hooks | undefined {
  const card = findCard(type, id);
  return face ? card?.faces?.[face] : card?.hooks;
}

/** Whether the engine applies all of a card's text. A card is defined only once all of it is. */
export const isAutomated = {
  pilot: ({ key, text }: PilotCard): boolean => text === '' || findCard('pilot', key) !== undefined,
  upgrade: ({ xws }: UpgradeCard): boolean => findCard('upgrade', xws) !== undefined,
  condition: ({ xws }: ConditionCard): boolean => findCard('condition', xws) !== undefined,
  damage: (deck: string, { id }: DamageCard): boolean => findCard('damage', `${deck}/${id}`) !== undefined,
};

import { conditionCard, damageCard, type PilotCard, PILOTS, upgradeCard } from '../../catalog/index.js';
import type { Card, Hooks } from '../../core/index.js';
import { ruleOf } from '../../squad/card-rules.js';

export type { Card };

/**
 * A pilot ability. `xws` covers every pilot card with that id or ids; where they differ in their text, `only` narrows it
 * to a faction or to some ships.
 */
export function pilot(
  xws: string | string[],
  hooks: Hooks,
  only: { faction?: PilotCard['faction']; ships?: string[] } = {},
): Card {
  const cards = PILOTS.filter(
    (card) =>
      [xws].flat().includes(card.xws) &&
      card.faction === (only.faction ?? card.faction) &&
      (only.ships?.includes(card.ship) ?? true),
  );
  if (cards.length === 0) throw new Error(`Unknown pilot: ${String(xws)}`);
  return { type: 'pilot', ids: cards.map(({ key }) => key), hooks };
}

export const upgrade = (xws: string, hooks: Hooks): Card => ({ type: 'upgrade', ids: [upgradeCard(xws).xws], hooks });

/** An upgrade whose whole text is about building a squad, and has had its effect before the match begins. */
export function buildingUpgrade(xws: string): Card {
  const card = upgradeCard(xws);
  if (Object.keys(ruleOf(card)).length === 0 && card.points >= 0) throw new Error(`${card.name} has no building rule`);
  return upgrade(xws, {});
}

export const dualUpgrade = (xws: string, faces: Record<string, Hooks>): Card => ({ ...upgrade(xws, {}), faces });

export const condition = (xws: string, hooks: Hooks): Card => ({
  type: 'condition',
  ids: [conditionCard(xws).xws],
  hooks,
});

export const damage = (decks: string[], id: string, hooks: Hooks): Card => ({
  type: 'damage',
  ids: decks.map((deck) => `${deck}/${damageCard(deck, id).id}`),
  hooks,
});

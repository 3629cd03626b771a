import type { ConditionCard, DamageCard, FormatId, PilotCard, SquadRules, UpgradeCard } from '../../engine/index.js';

export type { Obstacle, Product, ShipType } from '../../engine/index.js';

interface Listed {
  /**
   * A picture of the card, as a path on this server.
   * @format uri-reference
   */
  image: string;
  /** Whether the engine applies all of the card's text. */
  automated: boolean;
}

export interface CatalogPilot extends Omit<PilotCard, 'image'>, Listed {}

export interface CatalogUpgrade extends Omit<UpgradeCard, 'image'>, Listed {}

export interface CatalogCondition extends Omit<ConditionCard, 'image'>, Listed {}

export interface CatalogDamageCard extends Omit<DamageCard, 'image'>, Omit<Listed, 'image'> {
  /**
   * A picture of the card, as a path on this server; null where there is none.
   * @format uri-reference
   */
  image: string | null;
}

export interface CatalogDamageDeck {
  /** `core`, `core2`, or a huge ship's XWS id with `-fore` or `-aft`. */
  id: string;
  name: string;
  cards: CatalogDamageCard[];
}

export interface CatalogFormat extends Pick<SquadRules, 'points' | 'hugeShips' | 'epicPoints' | 'shipsOfOneType'> {
  id: FormatId;
}

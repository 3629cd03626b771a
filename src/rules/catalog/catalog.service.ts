import { Injectable } from '@nestjs/common';
import {
  CONDITIONS,
  DAMAGE_DECKS,
  FORMAT_IDS,
  FORMATS,
  isAutomated,
  PILOTS,
  referee,
  SHIP_TYPES,
  type ShipType,
  shipType,
  type Slot,
  type UpgradeCard,
  UPGRADES,
} from '../../engine/index.js';
import { searchable, type SearchQuery } from '../search.js';
import { imageUrl } from './card-images.js';
import type { CardsQuery, ShipsQuery } from './catalog.dto.js';
import type {
  CatalogCondition,
  CatalogDamageDeck,
  CatalogFormat,
  CatalogPilot,
  CatalogUpgrade,
} from './catalog.responses.js';

/** Every ship has these two without an icon. */
const UNPRINTED_SLOTS: readonly Slot[] = ['title', 'mod'];

const withImageUrl = <T extends { image: string }>(card: T): T => ({ ...card, image: imageUrl(card.image) });

const wordsOf = ({ xws, name, text }: { xws: string; name: string; text: string }): string[] => [xws, name, text];

/** A filter that was not given, or a restriction that a card does not have, rules nothing out. */
const admits = <T>(allowed: readonly T[] | null, wanted: T | undefined): boolean =>
  allowed === null || wanted === undefined || allowed.includes(wanted);

const idsOf = ({ xws, section }: ShipType): string[] => (section ? [xws, section.of] : [xws]);

const isWanted = (type: ShipType, { faction, ship }: ShipsQuery): boolean =>
  admits(type.factions, faction) && admits(idsOf(type), ship);

const suits = (upgrade: UpgradeCard, ship: ShipType): boolean =>
  admits(upgrade.ships, ship.xws) &&
  admits(upgrade.sizes, ship.size) &&
  ship.factions.some((faction) => admits(upgrade.factions, faction));

const { rulebook } = referee;

@Injectable()
export class CatalogService {
  readonly damageDecks: CatalogDamageDeck[] = DAMAGE_DECKS.map((deck) => ({
    ...deck,
    cards: deck.cards.map((card) => ({
      ...card,
      image: card.image && imageUrl(card.image),
      automated: isAutomated.damage(rulebook, deck.id, card),
    })),
  }));

  readonly formats: CatalogFormat[] = FORMAT_IDS.map((id) => {
    const { points, hugeShips, epicPoints, shipsOfOneType } = FORMATS[id];
    return { id, points, hugeShips, epicPoints, shipsOfOneType };
  });

  private readonly searchShips = searchable(SHIP_TYPES, ({ xws, name }) => [xws, name]);

  private readonly searchPilots = searchable<CatalogPilot>(
    PILOTS.map((card) => ({ ...withImageUrl(card), automated: isAutomated.pilot(rulebook, card) })),
    wordsOf,
  );

  private readonly searchUpgrades = searchable<CatalogUpgrade>(
    UPGRADES.map((card) => ({
      ...withImageUrl(card),
      faces: card.faces.map(withImageUrl),
      automated: isAutomated.upgrade(rulebook, card),
    })),
    (card) => [...wordsOf(card), ...card.faces.flatMap(({ name, text }) => [name, text])],
  );

  private readonly searchConditions = searchable<CatalogCondition>(
    CONDITIONS.map((card) => ({ ...withImageUrl(card), automated: isAutomated.condition(rulebook, card) })),
    wordsOf,
  );

  ships(query: ShipsQuery): ShipType[] {
    return this.searchShips(query.q).filter((type) => isWanted(type, query));
  }

  pilots({ q, faction, ship, slot }: CardsQuery): CatalogPilot[] {
    return this.searchPilots(q).filter(
      (pilot) =>
        admits([pilot.faction], faction) &&
        admits(idsOf(shipType(pilot.ship)), ship) &&
        admits([...pilot.slots, ...UNPRINTED_SLOTS], slot),
    );
  }

  upgrades(query: CardsQuery): CatalogUpgrade[] {
    const { q, faction, slot } = query;
    const ships = SHIP_TYPES.filter((type) => isWanted(type, query));
    return this.searchUpgrades(q).filter(
      (upgrade) =>
        admits(upgrade.factions, faction) && admits([upgrade.slot], slot) && ships.some((type) => suits(upgrade, type)),
    );
  }

  conditions({ q }: SearchQuery): CatalogCondition[] {
    return this.searchConditions(q);
  }
}

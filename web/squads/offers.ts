// What `POST /v1/squads/options` offers and refuses, joined with the cards' text, as the picker lists it.
import type { Schemas } from 'xwing-referee/client';
import type { Card } from '../common/card.js';
import type { Cards, Xws } from '../common/catalog.js';
import { title } from '../common/words.js';
import type { Owned } from './collection.js';
import { withPilots, withSwap } from './edits.js';

export interface Offer {
  name: string;
  /** Its ship, or its kind of slot. */
  group: string;
  points: number;
  note?: string;
  card?: Card;
  isOwned: boolean;
  /** The squad with it, or else why there can be none. */
  result: { xws: Xws } | { refusal: string };
}

/** A pilot's slot, or without `slot` any of its empty ones. */
export interface Place {
  pilot: number;
  slot?: number;
}

const SLOTS: Partial<Record<string, string>> = {
  ept: 'Elite',
  amd: 'Astromech',
  samd: 'Salvaged astromech',
  mod: 'Modification',
};

export const slotName = (slot: string): string => SLOTS[slot] ?? title(slot);

export function pilotCard(
  cards: Cards,
  faction: string,
  xws: string,
  ship: string,
): (Card & Schemas['CatalogPilot']) | undefined {
  const types = cards.ships.filter((type) => type.xws === ship || type.section?.of === ship);
  const pilot = cards.pilots.find(
    (each) => each.xws === xws && each.faction === faction && types.some((type) => type.xws === each.ship),
  );
  return pilot && { ...pilot, dial: types[0]?.dial };
}

export function pilotOffers(options: Schemas['SquadOptions'], cards: Cards, owned: Owned | undefined): Offer[] {
  return [...options.addablePilots, ...(options.refusedPilots ?? [])]
    .sort((a, b) => a.shipName.localeCompare(b.shipName) || b.skill - a.skill)
    .map((offer) => {
      const card = pilotCard(cards, options.xws.faction, offer.xws, offer.ship);
      return {
        ...{
          name: offer.name,
          group: offer.shipName,
          points: offer.points,
          card,
          note: `Skill ${offer.skill}${card?.slots.includes('ept') ? ' · Elite slot' : ''}`,
        },
        isOwned: !owned || !card || owned('pilots', card.key) > 0,
        result: 'entries' in offer ? { xws: withPilots(options.xws, offer.entries) } : { refusal: offer.message },
      };
    });
}

export function upgradeOffers(
  options: Schemas['SquadOptions'],
  { pilot, slot }: Place,
  cards: Cards,
  owned: Owned | undefined,
): Offer[] {
  const slots = (options.pilots[pilot]?.slots ?? []).filter(({ equipped }, at) =>
    slot === undefined ? !equipped : at === slot,
  );
  const offers = [...slots.flatMap((each) => each.options), ...slots.flatMap(({ refused = [] }) => refused)];
  const replaced = slots[0]?.equipped ?? null;
  return offers
    .filter((offer, at) => offers.findIndex(({ xws }) => xws === offer.xws) === at)
    .sort((a, b) => a.points - b.points || a.name.localeCompare(b.name))
    .map((offer) => ({
      ...{ name: offer.name, group: slotName(offer.slot), points: offer.points },
      card: cards.upgrades.find(({ xws }) => xws === offer.xws),
      note:
        'with' in offer && offer.with.length > 0 ? `With ${offer.with.map(({ name }) => name).join(', ')}` : undefined,
      isOwned: !owned || owned('upgrades', offer.xws) > 0,
      result:
        'with' in offer
          ? { xws: withSwap(options.xws, pilot, replaced, [offer, ...offer.with]) }
          : { refusal: offer.message },
    }));
}

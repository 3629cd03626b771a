import type { Match, Schemas } from 'xwing-referee/client';
import type { Card } from '../common/card.js';
import type { Cards, Ship } from '../common/catalog.js';

export interface HeldCard extends Card {
  id: string;
  kind: 'pilot' | 'upgrade' | 'condition' | 'damage';
  /** For a pilot: what it flies. */
  craft?: string;
  discarded?: boolean;
  tokens?: Record<string, number>;
}

/** A ship's cards that are face up, its pilot first. */
export function cardsOn(ship: Ship, { seats, decks }: Match, cards: Cards): HeldCard[] {
  const types = cards.ships.filter(({ xws, section }) => (section?.of ?? xws) === ship.ship);
  const faction = seats[ship.seat]?.faction;
  const pilots = types.flatMap(({ xws, name: craft, section, dial }) => {
    const namesakes = cards.pilots.filter((pilot) => pilot.ship === xws && (section ?? pilot.xws === ship.pilot));
    const pilot = namesakes.find((each) => each.faction === faction) ?? namesakes[0];
    return pilot ? { ...pilot, id: pilot.xws, kind: 'pilot' as const, craft, dial } : [];
  });
  const upgrades = ship.upgrades.flatMap(({ xws, face, discarded, tokens }) => {
    const card = cards.upgrades.find((each) => each.xws === xws);
    const side = card?.faces.find(({ id }) => id === face) ?? card;
    return side ? { ...card, ...side, id: xws, kind: 'upgrade' as const, discarded, tokens } : [];
  });
  const conditions = ship.conditions.flatMap(({ xws }) => {
    const card = cards.conditions.find((each) => each.xws === xws);
    return card ? { ...card, id: xws, kind: 'condition' as const } : [];
  });
  const damage = ship.damage.flatMap(({ card: id, section }) => {
    const deck = ship.sections?.find((each) => each.id === section) ?? decks.find(({ side }) => side === ship.side);
    const own = cards.decks.filter((each) => each.id === deck?.deck);
    const card = [...own, ...cards.decks].flatMap((each) => each.cards).find((each) => each.id === id);
    return card ? { ...card, kind: 'damage' as const } : [];
  });
  return [...pilots, ...upgrades, ...conditions, ...damage];
}

/** The card behind an event or an option. One that has left its ship since, as Direct Hit! may, is found all the same. */
export function cardOf(
  source: Schemas['CardSource'] | undefined,
  match: Match,
  cards: Cards | undefined,
): Card | undefined {
  const ship = match.ships.find(({ id }) => id === source?.ship);
  if (!source || !ship || !cards) return undefined;
  const { type, card } = source;
  const holder = {
    ...ship,
    damage: [...ship.damage, { faceUp: true, card }],
    conditions: [{ xws: card, by: null }],
  };
  return cardsOn(holder, match, cards).find(({ id, kind }) => id === card && kind === type);
}

import { damageDeck } from '../../catalog/index.js';
import {
  type Chance,
  type Condition,
  copyDamage,
  type Damage,
  type Game,
  removeFrom,
  type Section,
  type Ship,
  shuffled,
} from '../../core/index.js';
import type { End } from '../../geometry/index.js';
import { sectionUnderAttack } from '../huge/sections.js';

export const shuffledDeck = (chance: Chance, deck: string): string[] =>
  shuffled(
    chance,
    damageDeck(deck).cards.flatMap(({ id, count }) => Array.from({ length: count }, () => id)),
  );

export type Deck = Pick<Section, 'deck' | 'drawPile' | 'discards'>;

/** The deck that a ship draws from: its side's, or that of a huge ship's section. */
export const deckOf = (game: Game, ship: Ship, section: End = 'fore'): Deck =>
  ship.sections?.[section] ?? game.side(ship.side);

/** Takes a particular card out of the deck or its discards, and says whether it was there. */
export const takeFromDeck = (deck: Deck, card: string): boolean =>
  removeFrom(deck.drawPile, card) || removeFrom(deck.discards, card);

/** The top card of the ship's own deck; null when the deck and its discards have run out. */
export function drawDamageCard(game: Game, ship: Ship, section = sectionUnderAttack(game, ship)): string | null {
  const deck = deckOf(game, ship, section);
  const { chance } = game.state;
  const stated = chance.nextDamageCards.shift();
  if (stated && takeFromDeck(deck, stated)) return stated;
  if (deck.drawPile.length === 0) deck.drawPile = shuffled(chance, deck.discards.splice(0));
  return deck.drawPile.pop() ?? null;
}

export function giveDamageCard(game: Game, ship: Ship, damage: Damage): void {
  game.alter(ship, { damage: [...ship.damage, copyDamage(damage)] });
}

/** Says whether the ship had the card. */
export function takeDamageCard(game: Game, ship: Ship, damage: Damage): boolean {
  const had = ship.damage.includes(damage);
  if (had) game.alter(ship, { damage: ship.damage.filter((other) => other !== damage) });
  return had;
}

export function toDiscardPile(game: Game, ship: Ship, damage: Damage): void {
  if (takeDamageCard(game, ship, damage) && damage.card !== null)
    deckOf(game, ship, damage.section).discards.push(damage.card);
}

/** Puts the damage card that lies on a condition, if one does, on the discard pile. */
export function discardCardOn(game: Game, ship: Ship, condition: Condition): void {
  if (condition.damageCard) game.side(ship.side).discards.push(condition.damageCard);
  delete condition.damageCard;
}

/** Puts a face-down card on the ship with no timing, so that no ability can answer it. */
export function layDamageCard(game: Game, ship: Ship): void {
  const card = drawDamageCard(game, ship);
  giveDamageCard(game, ship, { uid: game.nextUid(), card, faceUp: false, round: game.state.round });
  game.emit(
    'damage-card-dealt',
    { ship: ship.id, faceUp: false },
    { audience: [], fields: { card: card ?? undefined } },
  );
}

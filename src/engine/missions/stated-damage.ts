import { Game, Refusal, type Ship } from '../core/index.js';
import { type End, ENDS } from '../geometry/index.js';
import {
  cardOfSection,
  cripple,
  deckOf,
  drawDamageCard,
  energyLimitOf,
  giveDamageCard,
  hasTwoCards,
  hullLeft,
  isCrippled,
  sectionHullLeft,
  sectionOf,
  shieldValueOf,
  takeFromDeck,
  upgradesToKeep,
} from '../play/index.js';

export interface DamagePosition {
  faceUp: boolean;
  card?: string;
  /** On a huge ship: the section whose deck it is from. */
  section?: End;
  /** The XWS id of an upgrade that lies under it. */
  covers?: string;
}

export interface SectionPosition {
  id: End;
  crippled?: boolean;
  hull?: number;
  shields?: number;
}

interface Stated {
  damage?: DamagePosition[];
  hull?: number;
  shields?: number;
  energy?: number;
  sections?: SectionPosition[];
}

export function refusePosition(message: string): never {
  throw new Refusal('illegal-position', message);
}

/** Where a position names no section: one whose deck has the card, and of those the less damaged. */
function sectionFor(game: Game, ship: Ship, card: string | undefined): End {
  const room = (end: End): number =>
    hasTwoCards(ship) ? sectionHullLeft(game, ship, end) : sectionOf(ship, end).drawPile.length;
  const ends = ENDS.filter((end) => card === undefined || sectionOf(ship, end).drawPile.includes(card));
  return ends.sort((a, b) => room(b) - room(a))[0] ?? 'fore';
}

export function addDamage(game: Game, ship: Ship, { faceUp, card, section: stated, covers }: DamagePosition): void {
  if (stated && !ship.sections) refusePosition(`${ship.id} is not a huge ship, so it has no sections`);
  const section = ship.sections && (stated ?? sectionFor(game, ship, card));
  const deck = deckOf(game, ship, section);
  if (faceUp && card === undefined) refusePosition(`A face-up damage card on ${ship.id} needs its "card"`);
  if (card !== undefined && !takeFromDeck(deck, card))
    refusePosition(`${ship.side}'s damage deck (${deck.deck}) has no "${card}" left for ${ship.id}`);
  const covered = ship.upgrades.find(({ xws }) => xws === covers);
  if (covers !== undefined && !covered) refusePosition(`${ship.id} has no upgrade "${covers}"`);
  giveDamageCard(game, ship, {
    uid: game.nextUid(),
    card: card ?? drawDamageCard(game, ship, section),
    faceUp,
    round: game.state.round - 1,
    section,
    covers: covered?.uid,
  });
}

function setHull(game: Game, ship: Ship, { damage, hull, sections = [] }: Stated): void {
  for (const card of damage ?? []) if (card.card === undefined) addDamage(game, ship, card);
  for (const { id, crippled, hull: left } of sections) {
    if (!hasTwoCards(ship)) {
      if (crippled || left !== undefined) refusePosition(`${ship.id} has no sections with a hull of their own`);
      continue;
    }
    const wanted = crippled ? 0 : damage ? Infinity : Math.max(0, left ?? Infinity);
    while (sectionHullLeft(game, ship, id) > wanted) addDamage(game, ship, { faceUp: false, section: id });
  }
  while (!damage && hullLeft(game, ship) > Math.max(0, hull ?? Infinity)) addDamage(game, ship, { faceUp: false });
  if (hullLeft(game, ship) === 0) refusePosition(`${ship.id} has enough damage to be destroyed`);
  for (const end of hasTwoCards(ship) ? ENDS : []) {
    if (sectionHullLeft(game, ship, end) === 0) cripple(game, ship, end, upgradesToKeep(ship, end)[0]);
  }
}

function setShields(game: Game, ship: Ship, { shields, sections = [] }: Stated): void {
  const shieldValue = shieldValueOf(game, ship);
  if (shields !== undefined && shields > shieldValue)
    refusePosition(`${ship.id} can have at most ${shieldValue} shields`);
  ship.shields = shields ?? shieldValue;
  if (!hasTwoCards(ship)) return;
  const most = (end: End): number => (isCrippled(ship, end) ? 0 : cardOfSection(ship, end).shields);
  const stated = (end: End): number | undefined => sections.find(({ id }) => id === end)?.shields;
  const share = (end: End, other: number): number => Math.max(0, Math.min(most(end), ship.shields - other));
  const fore = stated('fore') ?? share('fore', stated('aft') ?? 0);
  const aft = stated('aft') ?? share('aft', fore);
  if (fore > most('fore') || aft > most('aft'))
    refusePosition(`${ship.id} can have at most ${most('fore')} shields fore and ${most('aft')} aft`);
  Object.assign(ship, { shields: fore + aft, aftShields: aft });
}

/** Gives a ship the hull, shields and energy that a position states. Its named damage cards are on it already. */
export function setDamage(game: Game, ship: Ship, stated: Stated): void {
  setHull(game, ship, stated);
  setShields(game, ship, stated);
  const limit = energyLimitOf(game, ship);
  if ((stated.energy ?? 0) > limit) refusePosition(`${ship.id} can have at most ${limit} energy`);
  if (ship.sections) ship.energy = stated.energy ?? limit;
}

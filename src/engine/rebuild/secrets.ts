// What a view hides, drawn at random from what it could be.
import { type Game, type HiddenToken, isStressed, pickOne, removeFrom, type Ship, shuffled } from '../core/index.js';
import { edgesCrossed, type End, maneuverOf, movedTo, poseAfter } from '../geometry/index.js';
import { type Deck, dialOf } from '../play/index.js';
import type { DialView, HiddenTokenView } from '../view/index.js';
import { afterDefaultSetUp, missionOf } from './muster.js';
import type { Sight } from './sight.js';

/** A hidden one is any that a player might set: not red under stress, and not off the table. */
function setDial(game: Game, ship: Ship, { set, revealed, maneuver: seen }: DialView, side: string): void {
  if (!set) return;
  const isSound = ({ maneuver, difficulty }: ReturnType<typeof dialOf>[number]): boolean =>
    !(difficulty === 'red' && isStressed(ship)) &&
    edgesCrossed(movedTo(ship, poseAfter(ship, maneuverOf(maneuver))), game.state.area).length === 0;
  const maneuver =
    seen ??
    pickOne(game.state.chance, dialOf(ship).filter(isSound))?.maneuver ??
    pickOne(game.state.chance, dialOf(ship))?.maneuver;
  if (maneuver) ship.dial = { maneuver, revealed, seenBy: seen && ship.side !== side ? [side] : [] };
}

/** The pile starts as a whole shuffled deck. What can be seen comes out of it, and the face-down cards are dealt from it. */
function deal(deck: Deck, ships: readonly Ship[], cardsLeft: number, section?: End): void {
  const damage = ships.flatMap((ship) => ship.damage.filter((card) => card.section === section));
  const onConditions = section ? [] : ships.flatMap(({ conditions }) => conditions.map((card) => card.damageCard));
  for (const card of [...deck.discards, ...damage.map((dealt) => dealt.card), ...onConditions])
    if (card) removeFrom(deck.drawPile, card);
  for (const dealt of damage) if (deck.drawPile.length > cardsLeft) dealt.card ??= deck.drawPile.pop() ?? null;
  deck.drawPile.length = Math.min(deck.drawPile.length, cardsLeft);
}

function dealDecks(game: Game, { view }: Sight): void {
  for (const { side, cardsLeft } of view.decks) {
    const ships = game.state.ships.filter((ship) => ship.side === side && !ship.fixture);
    deal(game.side(side), ships, cardsLeft);
  }
  for (const { id, sections = [] } of view.ships) {
    const ship = game.ship(id);
    for (const { id: end, cardsLeft } of sections) if (ship.sections) deal(ship.sections[end], [ship], cardsLeft, end);
  }
}

function hideTokens(game: Game, sight: Sight, side: string): void {
  const { ships, pieces } = afterDefaultSetUp(sight).state;
  const dealt = [...ships, ...pieces].flatMap(({ token }) => token ?? []);
  const seen = [...sight.view.ships, ...sight.view.pieces];
  const all = missionOf(sight).shipToken?.values ?? dealt.map(({ value }) => value);
  const unseen = shuffled(game.state.chance, all);
  for (const { token } of seen) removeFrom(unseen, token?.value);
  const tokenOf = ({ kind, faceUp, value }: HiddenTokenView, owner: string[]): HiddenToken => {
    const others = (dealt.find((token) => token.kind === kind)?.knownTo ?? owner).filter((other) => other !== side);
    return {
      kind,
      faceUp,
      value: value ?? unseen.pop() ?? pickOne(game.state.chance, all) ?? '',
      knownTo: value === undefined ? others : [...others, side],
    };
  };
  for (const { id, token, side: owner } of seen) {
    const bearer = [...game.state.pieces, ...game.state.ships].find((other) => other.id === id);
    if (bearer && token) bearer.token = tokenOf(token, owner ? [owner] : []);
  }
}

export function drawSecrets(game: Game, sight: Sight, side: string): void {
  for (const { id, dial } of sight.view.ships) setDial(game, game.ship(id), dial, side);
  dealDecks(game, sight);
  hideTokens(game, sight, side);
}

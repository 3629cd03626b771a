import { shipType, wholeShipOf } from '../catalog/index.js';
import {
  cardSourceOf,
  copyJson,
  type Damage,
  type Effect,
  type Game,
  type HiddenToken,
  identify,
  isInPlay,
  type Ship,
  type SideId,
  type Upgrade,
} from '../core/index.js';
import { copyPose, type End, ENDS, forDrawing, outlineOf, partOf, type Point } from '../geometry/index.js';
import {
  agilityOf,
  cardOfSection,
  energyLimitOf,
  energyOf,
  hasTwoCards,
  hullLeft,
  hullOf,
  pilotOf,
  primaryWeaponValueOf,
  sectionHullLeft,
  sectionOf,
  shieldsOn,
  shieldValueOf,
  skillOf,
} from '../play/index.js';
import type { DamageView, DialView, EffectView, SectionView, ShipView, UpgradeView } from './types.js';

type Value = 'skill' | 'attack' | 'agility' | 'hull' | 'maxHull' | 'maxShields';

/** The sides that a spectator holds. */
export const NOBODY: readonly SideId[] = [];

export function dialView({ dial, side }: Ship, sides: readonly SideId[]): DialView {
  if (!dial) return { set: false, revealed: false };
  const visible = dial.revealed || sides.some((own) => own === side || dial.seenBy.includes(own));
  return visible ? { set: true, revealed: dial.revealed, maneuver: dial.maneuver } : { set: true, revealed: false };
}

export function tokenView({ kind, faceUp, value, knownTo }: HiddenToken, sides: readonly SideId[]): ShipView['token'] {
  return faceUp || knownTo.some((side) => sides.includes(side)) ? { kind, faceUp, value } : { kind, faceUp };
}

function damageView({ upgrades }: Ship, { faceUp, card, section, covers }: Damage): DamageView {
  if (!faceUp || card === null) return section ? { faceUp: false, section } : { faceUp: false };
  return copyJson({ faceUp, card, section, covers: upgrades.find(({ uid }) => uid === covers)?.xws });
}

function upgradeView({ xws, discarded, face, tokens, section }: Upgrade): UpgradeView {
  const view: UpgradeView = { xws, discarded };
  if (face !== undefined) view.face = face;
  if (tokens) view.tokens = { ...tokens };
  if (section) view.section = section;
  return view;
}

function effectView({ source, until, name, data }: Effect): EffectView {
  const view: EffectView = { card: identify(source).id, until, source: cardSourceOf(source), name };
  if (data !== null) view.data = copyJson(data);
  return view;
}

function sectionView(game: Game, ship: Ship, id: End): SectionView {
  const { crippled, deck, drawPile, discards } = sectionOf(ship, id);
  const { hull, shields } = cardOfSection(ship, id);
  return {
    id,
    outline: isInPlay(ship) ? forDrawing(outlineOf(partOf(ship, id))) : [],
    crippled,
    ...(hasTwoCards(ship) && {
      hull: ship.status === 'destroyed' ? 0 : sectionHullLeft(game, ship, id),
      shields: shieldsOn(ship, id),
      maxHull: hull,
      maxShields: crippled ? 0 : shields,
    }),
    deck,
    cardsLeft: drawPile.length,
    discards: [...discards],
  };
}

/** Most ships stand where they stood in the last view. */
function drawingOf({ measurements: { drawings } }: Game, ship: Ship): Point[] {
  return drawings.get(ship) ?? drawings.set(ship, forDrawing(outlineOf(ship)));
}

/** Those of a ship's values that other ships' cards can change. */
const valuesOf = (game: Game, ship: Ship): Pick<ShipView, Value> => ({
  skill: skillOf(game, ship),
  attack: primaryWeaponValueOf(game, ship),
  agility: agilityOf(game, ship),
  hull: ship.status === 'destroyed' ? 0 : hullLeft(game, ship),
  maxHull: hullOf(game, ship),
  maxShields: shieldValueOf(game, ship),
});

const haveSameValues = (a: Pick<ShipView, Value>, b: Pick<ShipView, Value>): boolean =>
  a.skill === b.skill &&
  a.attack === b.attack &&
  a.agility === b.agility &&
  a.hull === b.hull &&
  a.maxHull === b.maxHull &&
  a.maxShields === b.maxShields;

/** An `earlier` view of the same ship, under the same effects, is used again if it still holds. */
export function shipView(game: Game, ship: Ship, earlier?: ShipView): ShipView {
  const values = valuesOf(game, ship);
  if (earlier && !ship.sections && haveSameValues(earlier, values)) return earlier;
  const { id, side, seat, name, card, base, points, status, mobileArc } = ship;
  const pilot = pilotOf(ship);
  const onTable = isInPlay(ship);
  const view: ShipView = {
    id,
    side,
    seat,
    name,
    pilot: pilot?.xws ?? null,
    ship: typeof card === 'string' ? wholeShipOf(shipType(pilot?.ship ?? '')) : card.type,
    base,
    points,
    status,
    pose: onTable ? copyPose(ship.pose) : null,
    outline: onTable ? drawingOf(game, ship) : [],
    skill: values.skill,
    attack: values.attack,
    agility: values.agility,
    hull: values.hull,
    shields: ship.shields,
    maxHull: values.maxHull,
    maxShields: values.maxShields,
    damage: ship.damage.map((damage) => damageView(ship, damage)),
    tokens: copyJson(ship.tokens),
    locks: [...ship.locks],
    touching: [...ship.touching],
    conditions: ship.conditions.map(({ xws, by, damageCard }) => copyJson({ xws, by, damageCard })),
    effects: game.state.effects.filter(({ target }) => target === id).map(effectView),
    upgrades: ship.upgrades.map(upgradeView),
    dial: dialView(ship, NOBODY),
    marks: ship.marks ? copyJson(ship.marks) : {},
  };
  if (mobileArc) view.mobileArc = mobileArc;
  if (ship.sections) {
    view.energy = energyOf(ship);
    view.maxEnergy = energyLimitOf(game, ship);
    view.sections = ENDS.map((end) => sectionView(game, ship, end));
  }
  if (status === 'docked') view.carrier = ship.carrier;
  if (ship.squad !== undefined) view.squad = ship.squad;
  if (ship.level) view.level = ship.level;
  if (ship.token) view.token = tokenView(ship.token, NOBODY);
  return view;
}

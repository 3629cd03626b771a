import { conditionCard, damageDeck, upgradeCard } from '../catalog/index.js';
import {
  addPiece,
  type DieResult,
  findShape,
  type Game,
  type Marks,
  pickOne,
  type Quadrant,
  removeFrom,
  type Ship,
  type ShipId,
  type ShipStatus,
  type SideId,
  type Token,
} from '../core/index.js';
import { type Point, type Pose, tidyPose, toLocal } from '../geometry/index.js';
import { giveDamageCard, hullLeft, leaveTable } from '../play/index.js';
import { blank, fixtureOf, fortify, placeFixedPieces } from './kit/pieces.js';
import type { Mission, PieceKind } from './mission.js';
import { addDamage, type DamagePosition, refusePosition, type SectionPosition, setDamage } from './stated-damage.js';
import { checkRoom, makeWay } from './stated-poses.js';

interface TokenPosition {
  kind: string;
  value?: string;
  faceUp?: boolean;
}

export interface ShipPosition {
  id: ShipId;
  /** Without one, the ship stands where a default set-up puts it. */
  pose?: Pose;
  /** `destroyed`, `reserve` and `away` take it off the table, whatever its pose. */
  status?: ShipStatus;
  /** A mark that is given to any ship is taken from those that are not listed with it. */
  marks?: Marks;
  /** Face down, it is known to the ship's side. Without a `value`, it has one at random. */
  token?: TokenPosition;
  level?: string;
  shields?: number;
  /** What is left. Without `damage`, face-down cards make up the difference. */
  hull?: number;
  damage?: DamagePosition[];
  /** For a huge ship. That on its upgrades is among their `tokens`. */
  energy?: number;
  /** For a ship of two cards. What they state counts before the ship's totals. */
  sections?: SectionPosition[];
  tokens?: Partial<Record<Token, number>>;
  locks?: ShipId[];
  touching?: ShipId[];
  mobileArc?: Quadrant;
  conditions?: (string | { xws: string; by?: ShipId | null })[];
  upgrades?: { xws: string; discarded?: boolean; face?: string; tokens?: Record<string, number> }[];
}

export interface PiecePosition {
  id?: string;
  kind: string;
  pose: Pose;
  /** An obstacle's XWS id. */
  shape?: string;
  /** On the table, as a view has it; used when there is no `shape`. */
  outline?: Point[];
  side?: SideId;
  /** For a piece that can be attacked: what is left. */
  hull?: number;
  level?: string;
  marks?: Marks;
  /** Face down, it is known to the piece's side, if it has one. Without a `value`, it has one that set-up dealt. */
  token?: TokenPosition;
}

/** How a sandbox match differs from an ordinary one. With `phase`, `round`, `ships` or `pieces`, it starts from a position. */
export interface Sandbox {
  phase?: 'planning' | 'combat';
  round?: number;
  initiative?: SideId;
  ships?: ShipPosition[];
  pieces?: PiecePosition[];
  tallies?: Record<string, number>;
  dice?: DieResult[];
  damageCards?: string[];
}

export const isPosition = ({ phase, round, ships, pieces }: Sandbox): boolean =>
  (phase ?? round ?? ships ?? pieces) !== undefined;

function shipIn({ state: { ships } }: Game, id: ShipId): Ship {
  return (
    ships.find((ship) => ship.id === id) ??
    refusePosition(`There is no ship "${id}"; there are ${ships.map((ship) => ship.id).join(', ')}`)
  );
}

function setUpgrades(game: Game, ship: Ship, given: NonNullable<ShipPosition['upgrades']>): void {
  const unset = [...ship.upgrades];
  for (const { xws, discarded = false, face, tokens } of given) {
    const upgrade =
      unset.find((candidate) => candidate.xws === xws) ?? refusePosition(`${ship.id} has no upgrade "${xws}"`);
    if (face && !upgradeCard(xws).faces.some(({ id }) => id === face)) refusePosition(`${xws} has no side "${face}"`);
    unset.splice(unset.indexOf(upgrade), 1);
    game.alter(upgrade, { discarded, ...(face && { face }), ...(tokens && { tokens: { ...tokens } }) });
  }
}

function setCards(game: Game, ship: Ship, { upgrades = [], conditions, damage = [] }: ShipPosition): void {
  setUpgrades(game, ship, upgrades);
  if (conditions) {
    const assigned = conditions.map((given) => {
      const { xws, by = null } = typeof given === 'string' ? { xws: given } : given;
      if (!conditionCard.find(xws)) refusePosition(`There is no condition "${xws}"`);
      return { uid: game.nextUid(), xws, by: by === null ? null : shipIn(game, by).id };
    });
    game.alter(ship, { conditions: assigned });
  }
  for (const card of damage) if (card.card !== undefined || card.faceUp) addDamage(game, ship, card);
}

/** Face-down cards come after every named card has been taken, so that a random draw cannot use one of those up. */
function setCondition(game: Game, ship: Ship, position: ShipPosition): void {
  const { tokens, locks = [], touching = [], mobileArc } = position;
  setDamage(game, ship, position);
  if (tokens) ship.tokens = Object.fromEntries(Object.entries(tokens).filter(([, count]) => count > 0));
  ship.locks = locks.map((id) => shipIn(game, id).id);
  if (mobileArc && ship.mobileArc) ship.mobileArc = mobileArc;
  for (const other of touching.map((id) => shipIn(game, id))) {
    if (other === ship || ship.touching.includes(other.id)) continue;
    ship.touching.push(other.id);
    other.touching.push(ship.id);
  }
}

const OBSTACLE_KINDS: PieceKind[] = [
  { kind: 'asteroid', shape: 'coreasteroid0', obstacle: 'asteroid' },
  { kind: 'debris', shape: 'yt2400debris0', obstacle: 'debris' },
];

function levelIn({ levels = [] }: Mission, given: string | undefined): { level?: string } {
  if (given !== undefined && !levels.includes(given)) refusePosition(`There is no level "${given}" here`);
  return given === undefined ? {} : { level: given };
}

/** `dealt` has the values of the face-down tokens of a default set-up, less those that the position states. */
function placePiece(game: Game, mission: Mission, given: PiecePosition, dealt: string[]): void {
  const { id, shape: named, outline, side, hull, marks, token } = given;
  const dropped = [...game.rulebook.all('dropped').values()].map(({ kind, obstacle }) => ({
    kind,
    shape: kind,
    obstacle,
  }));
  const loose = [...OBSTACLE_KINDS, ...dropped].map((kind): PieceKind => ({
    ...kind,
    level: mission.levels?.[0],
  }));
  const kinds = [...mission.pieces, ...loose];
  const { state } = game;
  const kind = kinds.find((candidate) => candidate.kind === given.kind);
  if (!kind)
    refusePosition(
      `There is no kind of piece "${given.kind}" here; there are ${kinds.map((known) => known.kind).join(', ')}`,
    );
  if (named !== undefined && !findShape(game, named)) refusePosition(`There is no shape "${named}"`);
  if (side !== undefined && !state.sides.some((known) => known.id === side))
    refusePosition(`There is no side "${side}"`);
  if (id !== undefined && !/^[a-z\d][\w-]*$/i.test(id))
    refusePosition(`A piece's id is made of letters, digits and hyphens, unlike ${JSON.stringify(id)}`);
  if (id !== undefined && [...state.pieces, ...state.ships].some((other) => other.id === id))
    refusePosition(`The id "${id}" is used twice`);
  const pose = tidyPose(given.pose);
  const drawn =
    outline && outline.length > 2 ? toLocal(pose, outline).map(({ x, y }) => ({ x: x + 0, y: y + 0 })) : null;
  const piece = addPiece(
    game,
    {
      ...blank(kind),
      shape: named ?? drawn ?? kind.shape,
      pose,
      ...(side && { side }),
      ...levelIn(mission, given.level),
    },
    id,
  );
  if (marks) piece.marks = { ...marks };
  if (token)
    piece.token = {
      kind: token.kind,
      value: token.value ?? dealt.pop() ?? refusePosition(`The ${token.kind} token on ${piece.id} needs a "value"`),
      faceUp: token.faceUp ?? false,
      knownTo: piece.side ? [piece.side] : [],
    };
  fortify(game, piece, kind);
  const fixture = fixtureOf(game, piece);
  while (fixture && hullLeft(game, fixture) > Math.max(1, hull ?? Infinity)) {
    giveDamageCard(game, fixture, { uid: game.nextUid(), card: null, faceUp: false, round: 0 });
  }
}

function setWhereabouts(game: Game, ship: Ship, { status, pose }: ShipPosition): void {
  if (status === 'destroyed' || status === 'reserve' || status === 'away') {
    leaveTable(game, ship, status);
  } else if (pose) {
    game.alter(ship, { status: 'in-play', pose: tidyPose(pose) });
    delete ship.carrier;
  }
}

function setToken(
  game: Game,
  { name, shipToken }: Mission,
  ship: Ship,
  { kind, value, faceUp = false }: TokenPosition,
): void {
  if (shipToken?.kind !== kind) refusePosition(`No ship carries a token of the kind "${kind}" in ${name}`);
  const { values } = shipToken;
  if (value !== undefined && !values.includes(value))
    refusePosition(`The ${kind} token on ${ship.id} must show one of ${values.join(', ')}`);
  ship.token = { kind, value: value ?? pickOne(game.state.chance, values) ?? '', faceUp, knownTo: [ship.side] };
}

function setMarks({ state }: Game, positions: readonly ShipPosition[]): void {
  const given = positions.flatMap(({ marks = {} }) => Object.keys(marks));
  for (const ship of given.length > 0 ? state.ships : []) {
    const kept = Object.entries(ship.marks ?? {}).filter(([mark]) => !given.includes(mark));
    const own = Object.entries(positions.find(({ id }) => id === ship.id)?.marks ?? {});
    ship.marks = Object.fromEntries([...kept, ...own].filter(([, count]) => count > 0));
  }
}

/** Replaces what a default set-up left on the table with the stated position. */
export function arrange(game: Game, mission: Mission, { round = 1, ships = [], pieces = [], tallies }: Sandbox): void {
  const { state } = game;
  state.round = round;
  const dealt = state.pieces.flatMap(({ token }) => token?.value ?? []);
  for (const { token } of pieces) removeFrom(dealt, token?.value);
  state.pieces = [];
  game.alter(state, { ships: state.ships.filter(({ fixture }) => !fixture) });
  state.tallies = { ...state.tallies, ...tallies };
  state.counters.pieces = {};
  for (const piece of pieces) placePiece(game, mission, piece, dealt);
  placeFixedPieces(game, mission.pieces);
  const listed = ships.map((position) => [shipIn(game, position.id), position] as const);
  if (new Set(ships.map(({ id }) => id)).size < ships.length) refusePosition('A ship is listed twice');
  for (const [ship, position] of listed) {
    setWhereabouts(game, ship, position);
    Object.assign(ship, levelIn(mission, position.level));
    setCards(game, ship, position);
    if (position.token) setToken(game, mission, ship, position.token);
  }
  for (const [ship, position] of listed) setCondition(game, ship, position);
  setMarks(game, ships);
  makeWay(
    game,
    ships.flatMap(({ id, pose }) => (pose ? [id] : [])),
  );
  checkRoom(game);
}

export function stateChance({ state }: Game, { dice = [], damageCards = [] }: Sandbox): void {
  const decks = [
    ...state.sides,
    ...state.ships.flatMap(({ sections }) => (sections ? [sections.fore, sections.aft] : [])),
  ];
  const known = decks.flatMap(({ deck }) => damageDeck(deck).cards.map(({ id }) => id));
  const unknown = damageCards.find((card) => !known.includes(card));
  if (unknown !== undefined)
    refusePosition(`No damage deck in this match has a card "${unknown}"; a squad names its deck in "damagedeck"`);
  Object.assign(state.chance, { nextDice: [...dice], nextDamageCards: [...damageCards] });
}

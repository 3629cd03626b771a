import {
  copyJson,
  type Decision,
  type Game,
  isInPlay,
  outlineOfPiece,
  type Piece,
  type Ship,
  type SideId,
  type State,
  waitingFor,
} from '../core/index.js';
import { copyPose, forDrawing, type Point } from '../geometry/index.js';
import { agilityOf, hullLeft, hullOf, isAutomated, type Objective, pilotOf, sectionOf } from '../play/index.js';
import { dialView, NOBODY, shipView, tokenView } from './ship-view.js';
import type { GameView, ObjectiveView, PieceView, ShipView, UnautomatedCard, Viewer } from './types.js';

// Every view is built up from what the viewer may see. Nothing is copied whole and then blanked.

export const sidesOf = ({ seats }: Pick<State, 'seats'>, viewer: Viewer): SideId[] =>
  viewer.map((seat) => seats[seat]?.side).filter((side) => side !== undefined);

/** An obstacle has dozens of corners and seldom moves, so every view has the same drawing of it. */
function drawingOf(game: Game, piece: Piece): Point[] {
  const { drawings } = game.measurements;
  return drawings.get(piece) ?? drawings.set(piece, forDrawing(outlineOfPiece(game, piece)));
}

function pieceView(game: Game, piece: Piece, earlier?: PieceView): PieceView {
  const { id, kind, shape, side, pose, obstacle, level, marks, token } = piece;
  const fixture = game.state.ships.find((ship) => ship.id === id && isInPlay(ship));
  if (earlier && !fixture && earlier.hull === undefined) return earlier;
  const view: PieceView = {
    id,
    kind,
    pose: copyPose(pose),
    outline: drawingOf(game, piece),
    marks: marks ? copyJson(marks) : {},
  };
  if (typeof shape === 'string') view.shape = shape;
  if (side) view.side = side;
  if (obstacle) view.obstacle = obstacle;
  if (fixture && hullOf(game, fixture) > 0) {
    view.hull = hullLeft(game, fixture);
    view.agility = agilityOf(game, fixture);
  }
  if (level) view.level = level;
  if (token) view.token = tokenView(token, NOBODY);
  return view;
}

function unautomatedIn({ state: { ships }, rulebook }: Game): UnautomatedCard[] {
  const found: UnautomatedCard[] = [];
  for (const ship of ships) {
    const pilot = pilotOf(ship);
    if (pilot && !isAutomated.pilot(rulebook, pilot)) found.push({ ship: ship.id, type: 'pilot', xws: pilot.xws });
    for (const { xws } of ship.upgrades) {
      if (!isAutomated.upgrade(rulebook, { xws })) found.push({ ship: ship.id, type: 'upgrade', xws });
    }
    for (const { faceUp, card, section } of ship.damage) {
      const deck = section && sectionOf(ship, section).deck;
      if (deck && faceUp && card !== null && !isAutomated.damage(rulebook, deck, { id: card }))
        found.push({ ship: ship.id, type: 'damage', xws: card });
    }
  }
  return found;
}

export function objectiveViews(game: Game, objectives: readonly Objective[]): ObjectiveView[] {
  game.startWork();
  return objectives
    .filter(({ side }) => game.state.sides.some(({ id }) => id === side))
    .map(({ id, side, text, progress }) => ({ id, side, text, ...progress(game) }));
}

function publicView(game: Game, ships: ShipView[], pieces: PieceView[], objectives: ObjectiveView[]): GameView {
  const { state } = game;
  const { attack, roll } = state;
  return {
    round: state.round,
    phase: state.phase,
    initiative: state.initiativeOrder[0] ?? null,
    initiativeOrder: [...state.initiativeOrder],
    active: state.active,
    area: { ...state.area },
    ships,
    pieces,
    attack: attack && {
      attacker: attack.attacker,
      defender: attack.defender,
      ...(attack.section && { section: attack.section }),
      weapon: attack.weapon.id,
      range: attack.range,
      obstructed: attack.obstructed,
      attackDice: copyJson(attack.attackDice),
      defenseDice: copyJson(attack.defenseDice),
    },
    roll: roll && { ship: roll.ship, pool: roll.kind, dice: copyJson(roll.dice) },
    decks: state.sides.map(({ id, deck, drawPile, discards }) => ({
      side: id,
      deck,
      cardsLeft: drawPile.length,
      discards: [...discards],
    })),
    objectives,
    tallies: { ...state.tallies },
    unautomated: unautomatedIn(game),
    waitingFor: waitingFor(state),
    pending: [],
    result: copyJson(state.result),
  };
}

/** A state's views, which share whatever is the same for everyone. */
export class Views {
  private readonly state: State;
  private readonly open: GameView;
  /** Those that are shown as ships, in the view's order. */
  private readonly ships: readonly Ship[];
  /** By place: a ship as it looks to those who know its hidden dial. */
  private readonly withDials: (ShipView | undefined)[];

  /** It takes over the `earlier` views of the ships and pieces that the two states share. */
  constructor(game: Game, objectives: ObjectiveView[], earlier?: Views) {
    game.startWork();
    const state = (this.state = game.state);
    this.ships = state.ships.filter(({ fixture }) => !fixture);
    const kept = earlier?.state.effects === state.effects ? earlier : undefined;
    const ships = this.ships.map((ship, place) =>
      shipView(game, ship, kept?.ships[place] === ship ? kept.open.ships[place] : undefined),
    );
    const pieces = state.pieces.map((piece, place) =>
      pieceView(game, piece, earlier?.state.pieces[place] === piece ? earlier.open.pieces[place] : undefined),
    );
    this.withDials = ships.map((view, place) => (kept?.open.ships[place] === view ? kept.withDials[place] : undefined));
    this.open = publicView(game, ships, pieces, objectives);
  }

  /** What a spectator sees, and with it what only this viewer knows: dials, face-down tokens and its own decisions. */
  for(viewer: Viewer, pending: Decision[]): GameView {
    const { state, open } = this;
    const sides = sidesOf(state, viewer);
    const ships = open.ships.map((view, place) => {
      const ship = this.ships[place] as Ship;
      const dial = dialView(ship, sides);
      const dialled = dial.maneuver === view.dial.maneuver ? view : (this.withDials[place] ??= { ...view, dial });
      return ship.token ? { ...dialled, token: tokenView(ship.token, sides) } : dialled;
    });
    const pieces = open.pieces.map((view, place) => {
      const token = state.pieces[place]?.token;
      return token ? { ...view, token: tokenView(token, sides) } : view;
    });
    return { ...open, ships, pieces, pending };
  }
}

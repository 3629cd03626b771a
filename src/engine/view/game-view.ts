import {
  copyJson,
  type Decision,
  type Game,
  isInPlay,
  outlineOfPiece,
  type Piece,
  type SideId,
  type State,
  waitingFor,
} from '../core/index.js';
import { copyPose, forDrawing, type Point } from '../geometry/index.js';
import { agilityOf, hullLeft, hullOf, isAutomated, type Objective, pilotOf, sectionOf } from '../play/index.js';
import { dialView, NOBODY, shipView, tokenView } from './ship-view.js';
import type { GameView, ObjectiveView, PieceView, UnautomatedCard, Viewer } from './types.js';

// Every view is built up from what the viewer may see. Nothing is copied whole and then blanked.

export const sidesOf = ({ seats }: Pick<State, 'seats'>, viewer: Viewer): SideId[] =>
  viewer.map((seat) => seats[seat]?.side).filter((side) => side !== undefined);

/** An obstacle has dozens of corners and seldom moves, so every view has the same drawing of it. */
function drawingOf(game: Game, piece: Piece): Point[] {
  const { drawings } = game.measurements;
  return drawings.get(piece) ?? drawings.set(piece, forDrawing(outlineOfPiece(game, piece)));
}

function pieceView(game: Game, piece: Piece): PieceView {
  const { id, kind, shape, side, pose, obstacle, level, marks, token } = piece;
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
  const fixture = game.state.ships.find((ship) => ship.id === id && isInPlay(ship));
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

/** What a spectator sees. */
export function publicView(game: Game, objectives: ObjectiveView[]): GameView {
  game.startWork();
  const { state } = game;
  const { attack, roll } = state;
  return {
    round: state.round,
    phase: state.phase,
    initiative: state.initiativeOrder[0] ?? null,
    initiativeOrder: [...state.initiativeOrder],
    active: state.active,
    area: { ...state.area },
    ships: state.ships.filter(({ fixture }) => !fixture).map((ship) => shipView(game, ship)),
    pieces: state.pieces.map((piece) => pieceView(game, piece)),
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

/** The public view, and with it what only this viewer knows: dials, face-down tokens and its own decisions. */
export function gameView(state: State, open: GameView, viewer: Viewer, pending: Decision[]): GameView {
  const sides = sidesOf(state, viewer);
  const ships = open.ships.map((view) => {
    const ship = state.ships.find(({ id }) => id === view.id);
    if (!ship) return view;
    const dial = dialView(ship, sides);
    const dialled = dial.maneuver === view.dial.maneuver ? view : { ...view, dial };
    return ship.token ? { ...dialled, token: tokenView(ship.token, sides) } : dialled;
  });
  const pieces = open.pieces.map((view, index) => {
    const token = state.pieces[index]?.token;
    return token ? { ...view, token: tokenView(token, sides) } : view;
  });
  return { ...open, ships, pieces, pending };
}

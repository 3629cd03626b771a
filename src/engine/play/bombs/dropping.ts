import {
  addPiece,
  ask,
  type Choice,
  findPiece,
  type Flow,
  type Game,
  type Offer,
  offer,
  type Piece,
  type Query,
  type Ship,
  type ShipEvent,
  shipStep,
  step,
  timing,
} from '../../core/index.js';
import {
  centreLineOf,
  forDrawing,
  type ManeuverId,
  maneuverOf,
  pointOn,
  type Pose,
  shifted,
} from '../../geometry/index.js';
import { type Guides, poseAtGuides } from '../movement/guides.js';
import { sufferObstacles } from '../movement/obstacles.js';
import { canInteract, isOn, obstaclesFor, shipsInPlay } from '../table.js';
import { detonate } from './detonation.js';
import { bombOf, type DroppedKind, tokensOf } from './kinds.js';

/** One place for a token, or the middle of a set. With a pose `input`, the player's pose replaces `pose`. */
export interface BombPlacement extends Choice {
  label: string;
  pose: Pose;
  /** Launching is not dropping, though it uses up the round's bomb. */
  launched?: boolean;
}

interface Drop {
  token: DroppedKind;
  /** It is dropped on revealing the dial. */
  onReveal: boolean;
}

declare module '../../core/hooks.js' {
  interface Timings {
    bombDropped: ShipEvent & { kind: string };
  }
  interface Queries {
    bombTemplates: Query<ManeuverId[]>;
    bombGuides: Query<Guides[]>;
    /** Starts with every template at every pair of guides. */
    bombPlacements: Query<BombPlacement[], Drop>;
  }
}

/** Where the token lies with its guides on the far end of a template. */
export function poseOfDropped(ship: Ship, token: DroppedKind, template: ManeuverId, guides: Guides): Pose {
  const maneuver = maneuverOf(template);
  const line = centreLineOf(maneuver);
  const { x, y } = pointOn(line, line.length);
  return shifted(shifted(poseAtGuides(ship, guides), maneuver.side * x, y, maneuver.side * line.angle), 0, token.depth);
}

export const canDropBomb = (ship: Ship): boolean => !ship.round.droppedBomb;

const shipsOn = (game: Game, piece: Piece): Ship[] =>
  shipsInPlay(game).filter((ship) => canInteract(game, ship, piece) && isOn(game, ship, piece));

/** A mine that lands under ships goes off under one of them, of the dropper's choice. */
export const armMine = step<{ piece: string; seat: number }>('arm-mine', {
  choose: (game, { piece: id, seat }) => {
    const piece = findPiece(game, id);
    const offers = (piece ? shipsOn(game, piece) : []).map((ship) =>
      offer(ship.id, ship.name, () => detonate({ piece: id, trigger: ship.id }), { target: ship.id }),
    );
    return ask({
      seat,
      kind: 'choice',
      question: 'choose-mine-victim',
      prompt: 'Choose the ship that sets off the mine',
      offers,
    });
  },
});

/** Puts a token or a set on the table. Returns what it does to the ships that it lands under. */
export function layTokens(game: Game, ship: Ship, token: DroppedKind, centre: Pose): Flow {
  return tokensOf(token, ship, centre).map((laid) => {
    const piece = addPiece(game, laid);
    if (!piece.obstacle) return bombOf(game.rulebook, piece)?.mine && armMine({ piece: piece.id, seat: ship.seat });
    return shipsOn(game, piece)
      .filter((other) => obstaclesFor(game, other).includes(piece))
      .map(({ id }) => sufferObstacles(game, { ship: id, obstacles: [piece.id] }));
  });
}

function placementsFor(game: Game, ship: Ship, drop: Drop, only?: Guides): BombPlacement[] {
  const templates = [...new Set(game.query('bombTemplates', ship, ['1-straight']))];
  const placements = (only ? [only] : [...new Set(game.query('bombGuides', ship, ['rear']))]).flatMap((guides) =>
    templates.map((template) => ({
      id: `${guides}:${template}`,
      label: `Drop it with the ${template.replaceAll('-', ' ')} template from the ${guides} guides`,
      pose: poseOfDropped(ship, drop.token, template, guides),
    })),
  );
  return game.query('bombPlacements', ship, placements, drop);
}

/** Drops a bomb that has been paid for. The player is asked only if cards allow more than one place. */
export const dropBomb = shipStep<ShipEvent & { kind: string; onReveal?: boolean; guides?: Guides }>('drop-bomb', {
  place: (game, { ship: id, kind, onReveal = false, guides }) => {
    const ship = game.ship(id);
    const token = game.rulebook.get('dropped', kind);
    const offers = placementsFor(game, ship, { token, onReveal }, guides).map(
      ({ launched, objection, ...option }): Offer => ({
        option: { ...option, purpose: 'place-bomb', shape: forDrawing(token.outline) },
        objection,
        take: (input) => {
          ship.round.droppedBomb = true;
          const landing = layTokens(game, ship, token, (input as Pose | undefined) ?? option.pose);
          return [landing, !launched && timing('bombDropped', { ship: id, kind })];
        },
      }),
    );
    return ask({
      seat: ship.seat,
      kind: 'choice',
      ship: id,
      question: 'place-bomb',
      prompt: `${ship.name}: place the bomb`,
      offers,
    });
  },
});

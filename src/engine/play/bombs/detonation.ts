import {
  copyJson,
  creditedStep,
  findPiece,
  finish,
  type Game,
  type Impact,
  into,
  outlineOfPiece,
  type Piece,
  type Preventable,
  removePiece,
  type Ship,
  type ShipEvent,
  type ShipId,
  shipStep,
  type SideId,
  type Source,
  timing,
} from '../../core/index.js';
import { clip, measureOutlines, outlineOf } from '../../geometry/index.js';
import { affectEach, impactOfAnyDamage, unlessAnswered } from '../simultaneous.js';
import { canInteract, piecesExposed, rangeToPiece, shipsInPlay } from '../table.js';
import { bombOf } from './kinds.js';

export interface BombEvent {
  piece: string;
  kind: string;
  /** The side that it is friendly to. */
  side: SideId | null;
  /** For a mine: the ship that set it off. */
  trigger: ShipId | null;
}

declare module '../../core/hooks.js' {
  // In the order in which they come.
  interface Timings {
    /** If it is prevented, the token stays. */
    wouldDetonate: BombEvent & Preventable;
    /** About each ship that it catches. */
    wouldSufferBomb: BombEvent & ShipEvent & Preventable;
    beforeBombRemoved: BombEvent;
  }
}

/** Any part of the piece that lies outside the play area is ignored. */
export function shipsAtRange1Of(game: Game, piece: Piece): Ship[] {
  const { width, height } = game.state.area;
  const inside = clip(outlineOfPiece(game, piece), [
    { x: 1, y: 0, offset: 0 },
    { x: 0, y: 1, offset: 0 },
    { x: -1, y: 0, offset: width },
    { x: 0, y: -1, offset: height },
  ]);
  if (inside.length === 0) return [];
  return shipsInPlay(game).filter(
    (ship) => canInteract(game, ship, piece) && measureOutlines(outlineOf(ship), inside).range === 1,
  );
}

/** What a blast catches: ships, and any pieces with a hull that the mission exposes to it. */
export const caughtByBlastAt = (game: Game, piece: Piece): Ship[] => [
  ...shipsAtRange1Of(game, piece),
  ...piecesExposed(game).filter((fixture) => rangeToPiece(game, fixture, piece) === 1),
];

const victimsOf = (game: Game, piece: Piece, trigger?: ShipId): Ship[] =>
  trigger ? [game.ship(trigger)] : caughtByBlastAt(game, piece);

/** The seat that makes a bomb's choices. One that is nobody's is left to the side with initiative. */
export const seatOfBomb = (game: Game, { by, side }: Piece): number =>
  by ? game.ship(by).seat : game.captainOf(side ?? game.sideOrder[0] ?? '');

/** Two bombs of a kind do the same to a ship whichever goes first. */
function impactOn(game: Game, piece: Piece, ship: Ship): Impact[] {
  const impacts = bombOf(game.rulebook, piece)?.impact?.(game, ship) ?? [impactOfAnyDamage(game, ship)];
  return impacts.map((impact) =>
    impact === 'anything' ? impact : unlessAnswered(game, ship, ['wouldSufferBomb'], { ...impact, change: piece.kind }),
  );
}

export const impactOfDetonating = (game: Game, piece: Piece, trigger?: ShipId): Impact[] =>
  game.isAnsweredByCard('wouldDetonate', null) || game.isAnsweredByCard('beforeBombRemoved', null)
    ? ['anything']
    : victimsOf(game, piece, trigger).flatMap((ship) => impactOn(game, piece, ship));

export const sufferBomb = shipStep<ShipEvent & { bomb: BombEvent; by?: ShipId; event?: Preventable }>('suffer-bomb', {
  announce: (_, { ship, bomb }) => into('event', timing('wouldSufferBomb', { ship, ...bomb })),
  suffer: (game, { ship, bomb, by, event }) =>
    !event?.prevented && bombOf(game.rulebook, bomb)?.effect({ ship, cause: 'bomb', by }),
});

interface Detonation {
  piece: string;
  trigger?: ShipId;
  event?: BombEvent & Preventable;
}

const DETONATE = 'detonate';

function cardOfBomb(game: Game, { piece, event }: Detonation): Source | undefined {
  const card = event && bombOf(game.rulebook, event)?.card;
  return card === undefined ? undefined : { type: 'upgrade', card, ship: findPiece(game, piece)?.by ?? null, uid: 0 };
}

export const detonate = creditedStep<Detonation>(DETONATE, cardOfBomb, {
  announce: (game, { piece: id, trigger = null }) => {
    const piece = findPiece(game, id);
    if (!piece) return finish();
    return into('event', timing('wouldDetonate', { piece: id, kind: piece.kind, side: piece.side ?? null, trigger }));
  },
  blast: (game, { piece: id, trigger, event }) => {
    const piece = findPiece(game, id);
    if (!piece || !event || event.prevented) return finish();
    const ships = victimsOf(game, piece, trigger);
    game.emit('bomb-detonated', { piece: id, kind: piece.kind, ships: ships.map((ship) => ship.id) });
    return [
      affectEach(seatOfBomb(game, piece), ships, {
        impact: (ship) => impactOn(game, piece, ship),
        do: (ship) => sufferBomb({ ship: ship.id, bomb: event, by: piece.by }),
      }),
      timing('beforeBombRemoved', copyJson(event)),
    ];
  },
  remove: (game, { piece: id }) => {
    const piece = findPiece(game, id);
    if (piece) removePiece(game, piece);
  },
});

/** The bomb whose effects are being resolved. */
export const detonatingBomb = ({ state }: Game): BombEvent | undefined =>
  (state.stack.findLast((frame) => frame.step === DETONATE)?.args as Detonation | undefined)?.event;

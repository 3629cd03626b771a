import {
  type Ability,
  findPiece,
  finish,
  type Game,
  type Hooks,
  into,
  type Piece,
  type Preventable,
  removePiece,
  type Ship,
  type ShipEvent,
  type ShipId,
  shipStep,
  type SideId,
  step,
  timing,
} from '../../core/index.js';
import { canInteract, piecesExposed, rangeToPiece, shipsInPlay } from '../table.js';
import { bombOf, bombsInPlay } from './kinds.js';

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

export const shipsAtRange1Of = (game: Game, piece: Piece): Ship[] =>
  shipsInPlay(game).filter((ship) => canInteract(game, ship, piece) && rangeToPiece(game, ship, piece) === 1);

/** What a blast catches: ships, and any pieces with a hull that the mission exposes to it. */
export const caughtByBlastAt = (game: Game, piece: Piece): Ship[] => [
  ...shipsAtRange1Of(game, piece),
  ...piecesExposed(game).filter((fixture) => rangeToPiece(game, fixture, piece) === 1),
];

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

export const detonate = step<Detonation>(DETONATE, {
  announce: (game, { piece: id, trigger = null }) => {
    const piece = findPiece(game, id);
    if (!piece) return finish();
    return into('event', timing('wouldDetonate', { piece: id, kind: piece.kind, side: piece.side ?? null, trigger }));
  },
  blast: (game, { piece: id, trigger, event }) => {
    const piece = findPiece(game, id);
    if (!piece || !event || event.prevented) return finish();
    const ships = trigger ? [trigger] : caughtByBlastAt(game, piece).map((ship) => ship.id);
    game.emit('bomb-detonated', { piece: id, kind: piece.kind, ships });
    return [ships.map((ship) => sufferBomb({ ship, bomb: event, by: piece.by })), timing('beforeBombRemoved', event)];
  },
  remove: (game, { piece: id }) => {
    const piece = findPiece(game, id);
    if (piece) removePiece(game, piece);
  },
});

/** The bomb whose effects are being resolved. */
export const detonatingBomb = ({ state }: Game): BombEvent | undefined =>
  (state.stack.findLast((frame) => frame.step === DETONATE)?.args as Detonation | undefined)?.event;

const minesAmong = (game: Game, pieces: readonly string[]): string[] =>
  pieces.filter((id) => bombsInPlay(game).some((piece) => piece.id === id && bombOf(game.rulebook, piece)?.mine));

/** A side's bombs share the end of the phase with its abilities, so each place in initiative order has a fuse. */
function fuse(place: number): Ability {
  const bombsOf = (game: Game): Piece[] =>
    bombsInPlay(game).filter(
      (piece) => !bombOf(game.rulebook, piece)?.mine && Math.max(0, game.sideOrder.indexOf(piece.side ?? '')) === place,
    );
  return {
    mode: 'must',
    id: `detonate:${place + 1}`,
    label: 'Detonate bombs',
    when: ({ game }) => bombsOf(game).length > 0,
    decidedBy: (context) =>
      context.game.state.ships.find(({ side }) => side === context.game.sideOrder[place]) ?? context.self,
    do: ({ game }) => bombsOf(game).map(({ id }) => detonate({ piece: id })),
  };
}

export const BOMB_RULES = {
  moved: {
    mode: 'first',
    when: ({ game, event }) => minesAmong(game, event.pieces).length > 0,
    do: ({ game, event }) => minesAmong(game, event.pieces).map((piece) => detonate({ piece, trigger: event.ship })),
  },
  endOfActivation: [0, 1, 2].map(fuse),
} satisfies Hooks;

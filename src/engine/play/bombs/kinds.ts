import type { Defined, Flow, Game, Impact, Piece, Rulebook, Ship, ShipId } from '../../core/index.js';
import { type Millimetres, type Outline, type Pose, shifted, toTable } from '../../geometry/index.js';
import type { Origin } from '../damage/damage.js';

/** A token that a ship drops: a bomb, or something that stays as an obstacle. Its name is the piece's `kind`. */
export interface DroppedKind {
  kind: string;
  /** One token's, which lies with its back to the template. Its shape has the kind's name. */
  outline: Outline;
  /** From the template's end to the token's centre. */
  depth: Millimetres;
  /** For a set of tokens: how far each lies to the right of the template's centre line. */
  offsets: Millimetres[];
  obstacle?: Piece['obstacle'];
  bomb?: Bomb;
}

export interface Bomb {
  /** The upgrade that carries it. */
  card: string;
  /** It waits to be overlapped. Any other bomb detonates at the end of the Activation phase. */
  mine: boolean;
  /** What it does to each ship that it catches. */
  effect: (victim: Origin & { ship: ShipId }) => Flow;
  /** Of that effect. Unless stated, it is that of damage which is rolled for. */
  impact?: (game: Game, victim: Ship) => Impact[];
}

declare module '../../core/rulebook.js' {
  interface Definitions {
    dropped: DroppedKind;
  }
}

export type DroppedSpec = Omit<DroppedKind, 'kind' | 'offsets'> & Partial<Pick<DroppedKind, 'offsets'>>;

/** The card that drops it lists it under `uses`. */
export function dropped(kind: string, { offsets = [0], ...rest }: DroppedSpec): DroppedKind & Defined {
  const definition = { kind, offsets, ...rest };
  return {
    ...definition,
    parts: [
      { kind: 'dropped', name: kind, definition },
      { kind: 'shape', name: kind, definition: definition.outline },
    ],
  };
}

export const bombOfCard = (rulebook: Rulebook, xws: string): DroppedKind | undefined =>
  [...rulebook.all('dropped').values()].find(({ bomb }) => bomb?.card === xws);

export const bombOf = (rulebook: Rulebook, { kind }: Pick<Piece, 'kind'>): Bomb | undefined =>
  rulebook.find('dropped', kind)?.bomb;

export const bombsInPlay = ({ state, rulebook }: Game): Piece[] =>
  state.pieces.filter((piece) => bombOf(rulebook, piece));

export const outlinesOfSet = ({ outline, offsets }: DroppedKind, centre: Pose): Outline[] =>
  offsets.map((right) => toTable(shifted(centre, right, 0), outline));

/** The tokens of one set, with the middle of the set at `centre`. */
export const tokensOf = ({ kind, offsets, obstacle }: DroppedKind, ship: Ship, centre: Pose): Omit<Piece, 'id'>[] =>
  offsets.map((right) => ({
    kind,
    shape: kind,
    pose: shifted(centre, right, 0),
    side: ship.side,
    by: ship.id,
    ...(ship.level && { level: ship.level }),
    ...(obstacle && { obstacle }),
  }));

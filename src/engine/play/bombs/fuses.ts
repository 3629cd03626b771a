import {
  type Ability,
  ask,
  type Context,
  type Flow,
  type Game,
  type Hooks,
  offer,
  orderMatters,
  type Piece,
  type ShipId,
  type Timings,
} from '../../core/index.js';
import { resolveInChosenOrder } from '../simultaneous.js';
import { detonate, impactOfDetonating, seatOfBomb } from './detonation.js';
import { bombOf, bombsInPlay } from './kinds.js';

const PLACES = [0, 1, 2];
const WHICH_BOMB = { question: 'order-bombs', prompt: 'Choose the bomb that detonates next' };

const nameOf = ({ id }: Piece): string => `The ${id.replaceAll('-', ' ')}`;
const isMine = (game: Game, piece: Piece): boolean => bombOf(game.rulebook, piece)?.mine === true;

/** Its side's place in initiative order. */
const placeOf = (game: Game, { side }: Piece): number => Math.max(0, game.sideOrder.indexOf(side ?? ''));

const needOrdering = (game: Game, bombs: readonly Piece[], trigger?: ShipId): boolean =>
  bombs.length > 1 && orderMatters(bombs.map((piece) => impactOfDetonating(game, piece, trigger)));

/** A side's bombs share the end of the phase with its abilities, so each place in initiative order has a fuse. */
function fuse(place: number): Ability<Timings['endOfActivation']> {
  const waiting = ({ game, event }: Context<Timings['endOfActivation']>): Piece[] =>
    bombsInPlay(game).filter(
      (piece) => !isMine(game, piece) && placeOf(game, piece) === place && !event.bombsDone?.includes(piece.id),
    );
  return {
    mode: 'must',
    id: `detonate:${place + 1}`,
    label: 'Detonate a bomb',
    repeats: true,
    when: (context) => waiting(context).length > 0,
    impact: (context) => waiting(context).flatMap((piece) => impactOfDetonating(context.game, piece)),
    decidedBy: (context) =>
      context.game.state.ships.find(({ side }) => side === context.game.sideOrder[place]) ?? context.self,
    do: (context) => {
      const { game, event } = context;
      const bombs = waiting(context);
      const light = ({ id }: Piece): Flow => {
        event.bombsDone = [...(event.bombsDone ?? []), id];
        return detonate({ piece: id });
      };
      if (!bombs[0] || !needOrdering(game, bombs)) return bombs[0] && light(bombs[0]);
      const offers = bombs.map((piece) => offer(piece.id, nameOf(piece), () => light(piece), { target: piece.id }));
      return ask({ seat: seatOfBomb(game, bombs[0]), kind: 'choice', ...WHICH_BOMB, offers });
    },
  };
}

const minesMet = ({ game, event }: Context<Timings['moved']>): Piece[] =>
  event.pieces.flatMap((id) => game.state.pieces.filter((piece) => piece.id === id && isMine(game, piece)));

/** They go off together, so side by side in initiative order. */
function setOffMines(context: Context<Timings['moved']>): Flow {
  const { game, event } = context;
  return PLACES.map((place) => {
    const mines = minesMet(context).filter((piece) => placeOf(game, piece) === place);
    const left = mines.map((piece) => ({
      id: piece.id,
      name: nameOf(piece),
      calls: [detonate({ piece: piece.id, trigger: event.ship })],
    }));
    return mines[0] && needOrdering(game, mines, event.ship)
      ? resolveInChosenOrder({ seat: seatOfBomb(game, mines[0]), ...WHICH_BOMB, left })
      : left.map(({ calls }) => calls);
  });
}

export const BOMB_RULES = {
  moved: {
    mode: 'first',
    when: (context) => context.event.pieces.length > 0 && minesMet(context).length > 0,
    do: setOffMines,
  },
  endOfActivation: PLACES.map(fuse),
} satisfies Hooks;

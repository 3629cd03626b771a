import { type Game, type HiddenToken, type Piece, type Ship, type SideId } from '../../core/index.js';

type Bearer = Ship | Piece;

export const marksOn = (bearer: Bearer, mark: string): number => bearer.marks?.[mark] ?? 0;

export const isMarked = (bearer: Bearer, mark: string): boolean => marksOn(bearer, mark) > 0;

/** Sets a mark that is only the referee's bookkeeping, so the log does not mention it. */
export function noteMark(bearer: Bearer, mark: string, count: number): undefined {
  const { [mark]: before = 0, ...others } = bearer.marks ?? {};
  if (count !== before) bearer.marks = count > 0 ? { ...others, [mark]: count } : others;
}

export function setMark(game: Game, bearer: Bearer, mark: string, count: number): undefined {
  if (count === marksOn(bearer, mark)) return;
  noteMark(bearer, mark, count);
  game.emit('mark-changed', { on: bearer.id, mark, count });
}

export function addMarks(game: Game, bearer: Bearer, mark: string, change = 1): undefined {
  setMark(game, bearer, mark, marksOn(bearer, mark) + change);
}

export const tallyOf = ({ state }: Game, tally: string): number => state.tallies[tally] ?? 0;

export function addToTally(game: Game, tally: string, change = 1): undefined {
  if (change === 0) return;
  game.state.tallies[tally] = tallyOf(game, tally) + change;
  game.emit('tally-changed', { tally, count: tallyOf(game, tally) });
}

/** Takes all of a mark off a ship or piece and counts it in a tally. */
export function bankMarks(game: Game, bearer: Bearer, mark: string, tally: string): undefined {
  const count = marksOn(bearer, mark);
  setMark(game, bearer, mark, 0);
  addToTally(game, tally, count);
}

function report(
  game: Game,
  { id: on }: Bearer,
  { kind, value, faceUp, knownTo }: HiddenToken,
  change: 'placed' | 'seen' | 'revealed' | 'removed',
): undefined {
  if (faceUp) game.emit('hidden-token', { on, kind, change, value });
  else game.emit('hidden-token', { on, kind, change }, { audience: knownTo, fields: { value } });
}

export function hideToken(game: Game, bearer: Bearer, kind: string, value: string, knownTo: SideId[] = []): undefined {
  bearer.token = { kind, value, faceUp: false, knownTo: [...knownTo] };
  report(game, bearer, bearer.token, 'placed');
}

export function showToken(game: Game, bearer: Bearer, side: SideId): undefined {
  if (!bearer.token || bearer.token.faceUp || bearer.token.knownTo.includes(side)) return;
  bearer.token.knownTo.push(side);
  report(game, bearer, bearer.token, 'seen');
}

export function revealToken(game: Game, bearer: Bearer): undefined {
  if (!bearer.token || bearer.token.faceUp) return;
  bearer.token.faceUp = true;
  report(game, bearer, bearer.token, 'revealed');
}

export function removeHiddenToken(game: Game, bearer: Bearer): undefined {
  if (bearer.token) report(game, bearer, bearer.token, 'removed');
  delete bearer.token;
}

/** Whether the token on it is face up and shows this. */
export const shows = ({ token }: Bearer, value: string): boolean => token?.faceUp === true && token.value === value;

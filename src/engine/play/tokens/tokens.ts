import {
  AGAIN,
  ask,
  finish,
  type Game,
  goTo,
  hasToken,
  into,
  offer,
  type Preventable,
  type Ship,
  type ShipEvent,
  type ShipId,
  shipStep,
  type SideId,
  step,
  timing,
  type Token,
  tokensOn,
} from '../../core/index.js';

export interface TokenEvent extends ShipEvent {
  token: Token;
}

export interface LockEvent extends ShipEvent {
  target: ShipId;
}

declare module '../../core/hooks.js' {
  interface Timings {
    wouldGainToken: TokenEvent & Preventable;
    /** Once for each token. */
    tokenGained: TokenEvent & Pick<Gain, 'by'>;
    /** Once for each token, spent or not. The End phase's clean-up has no timing. */
    tokenRemoved: TokenEvent & { spent: boolean } & Pick<Removal, 'by'>;
    lockRemoved: LockEvent & { spent: boolean };
  }
}

function setTokens(ship: Ship, token: Token, count: number): void {
  if (count > 0) ship.tokens[token] = count;
  else Reflect.deleteProperty(ship.tokens, token);
}

/** Takes tokens off with no timing, and returns how many there were to take. */
export function takeTokens(game: Game, ship: Ship, token: Token, most = Infinity, spent = false): number {
  const count = Math.min(most, tokensOn(ship, token));
  if (count === 0) return 0;
  setTokens(ship, token, tokensOn(ship, token) - count);
  game.emit('token-removed', { ship: ship.id, token, count, spent });
  return count;
}

interface Removal extends TokenEvent {
  count?: number;
  spent?: boolean;
  /** The ship that removes it, if that need not be the one that has it. */
  by?: ShipId;
}

export const removeToken = step<Removal>('remove-token', {
  remove: (game, { ship, token, count = 1, spent = false, by }) =>
    new Array<null>(takeTokens(game, game.ship(ship), token, count, spent))
      .fill(null)
      .map(() => timing('tokenRemoved', { ship, token, spent, by })),
});

/** Takes a lock off with no timing, and says whether there was one. */
export function takeLock(game: Game, ship: Ship, target: ShipId, spent = false): boolean {
  const index = ship.locks.indexOf(target);
  if (index < 0) return false;
  ship.locks.splice(index, 1);
  game.emit('lock-removed', { ship: ship.id, target, spent });
  return true;
}

export const removeLock = step<LockEvent & { spent?: boolean }>('remove-lock', {
  remove: (game, { ship, target, spent = false }) =>
    takeLock(game, game.ship(ship), target, spent) && timing('lockRemoved', { ship, target, spent }),
});

/** Each jam token pairs off with a focus, an evade or a blue lock, of its owner's choice, as soon as there is one. */
export const resolveJam = shipStep<ShipEvent>('resolve-jam', {
  pair: (game, { ship: id }) => {
    const ship = game.ship(id);
    if (!hasToken(ship, 'jam')) return null;
    const unjam = removeToken({ ship: id, token: 'jam' });
    const tokens = (['focus', 'evade'] as const).filter((token) => hasToken(ship, token));
    return ask({
      seat: ship.seat,
      kind: 'choice',
      ship: id,
      question: 'lose-token-to-jam',
      prompt: `${ship.name} is jammed: choose a token to lose`,
      offers: [
        ...tokens.map((token) =>
          offer(token, `Lose 1 ${token} token`, () => [unjam, removeToken({ ship: id, token }), AGAIN]),
        ),
        ...[...new Set(ship.locks)].map((target) =>
          offer(`target-lock:${target}`, `Lose the lock on ${game.ship(target).name}`, () => [
            unjam,
            removeLock({ ship: id, target }),
            AGAIN,
          ]),
        ),
      ],
    });
  },
});

interface Gain extends TokenEvent {
  count?: number;
  /** The side that makes the choices which the token brings, when that is not simply the opponent. */
  by?: SideId;
  event?: TokenEvent & Preventable;
  missed?: boolean;
}

/** Tokens arrive one at a time. The result says whether the ship got them all, as a cost demands. */
export const gainToken = shipStep<Gain>('gain-token', {
  announce: (_, { ship, token, count = 1, missed }) =>
    count > 0 ? into('event', timing('wouldGainToken', { ship, token })) : finish(!missed),
  gain: (game, locals) => {
    const { ship: id, event, by } = locals;
    locals.count = (locals.count ?? 1) - 1;
    if (!event || event.prevented) {
      locals.missed = true;
      return goTo('announce');
    }
    const ship = game.ship(id);
    const { token } = event;
    setTokens(ship, token, tokensOn(ship, token) + 1);
    game.emit('token-gained', { ship: id, token });
    return [
      hasToken(ship, 'jam') && resolveJam({ ship: id }),
      timing('tokenGained', { ship: id, token, by }),
      goTo('announce'),
    ];
  },
});

import {
  AGAIN,
  ask,
  type Game,
  offer,
  pass,
  type Query,
  sharedTiming,
  type Ship,
  type ShipEvent,
  type ShipId,
  shipStep,
} from '../../core/index.js';
import { targetsOf, rangeBetween } from '../table.js';
import { type LockEvent, removeLock, resolveJam } from './tokens.js';

declare module '../../core/hooks.js' {
  interface Timings {
    lockAcquired: LockEvent;
    /** About the ship that has received the red token. */
    lockedOn: ShipEvent & { by: ShipId };
  }
  interface Queries {
    /** The ships that it may lock, range aside and before any "cannot" or "must". */
    lockTargets: Query<Ship[]>;
    /** How many it can hold, once it has a lock on the target. */
    maxLocks: Query<number, { target: ShipId }>;
  }
  interface Checks {
    /** It can lock the target though that is beyond Range 3. */
    locksFromAfar: { target: Ship };
    cannotLock: { target: Ship };
    /** If it can lock any such ship, it can lock no other. */
    mustLock: { target: Ship };
  }
}

/** `among` is an ability's own limit. A ship outside it is one that cannot be locked, and so none that must be. */
export function lockTargetsOf(game: Game, ship: Ship, among: (target: Ship) => boolean = () => true): Ship[] {
  const allowed = [...new Set(game.query('lockTargets', ship, targetsOf(game, ship)))].filter(
    (target) =>
      among(target) &&
      (rangeBetween(ship, target) <= 3 || game.holds('locksFromAfar', ship, { target })) &&
      !game.holds('cannotLock', ship, { target }),
  );
  const demanded = allowed.filter((target) => game.holds('mustLock', ship, { target }));
  return demanded.length > 0 ? demanded : allowed;
}

/** Gives the ship a blue lock, making room for it first. Being handed a lock is not acquiring one. */
export const placeLock = shipStep<
  LockEvent & { /** Keep a lock that it already has on the target. */ second?: boolean }
>('place-lock', {
  'make-room': (game, { ship: id, target, second }) => {
    const ship = game.ship(id);
    if (!second && ship.locks.includes(target)) return [removeLock({ ship: id, target }), AGAIN];
    if (ship.locks.length < game.query('maxLocks', ship, 1, { target })) return null;
    const others = ship.locks.filter((old) => old !== target);
    return ask({
      seat: ship.seat,
      kind: 'choice',
      ship: id,
      prompt: `${ship.name}: choose a lock to give up`,
      offers: [...new Set(others.length > 0 ? others : ship.locks)].map((old) =>
        offer(old, `Give up the lock on ${game.ship(old).name}`, () => [removeLock({ ship: id, target: old }), AGAIN]),
      ),
    });
  },
  place: (game, { ship, target }) => {
    if (game.ship(target).status !== 'in-play') return null;
    game.ship(ship).locks.push(target);
    game.emit('lock-acquired', { ship, target });
    return resolveJam({ ship });
  },
});

export const acquireLock = shipStep<LockEvent & { second?: boolean }>('acquire-lock', {
  acquire: (_, { ship, target, second }) => [
    placeLock({ ship, target, second }),
    sharedTiming(['lockAcquired', { ship, target }], ['lockedOn', { ship: target, by: ship }]),
  ],
});

/** Lets the ship acquire a lock if it wishes: on any ship that it could lock, or only on `target`. */
export const offerLock = shipStep<ShipEvent & { target?: ShipId }>('offer-lock', {
  choose: (game, { ship: id, target }) => {
    const ship = game.ship(id);
    const offers = lockTargetsOf(game, ship, (other) => other.id === (target ?? other.id)).map((other) =>
      offer(`target-lock:${other.id}`, `Lock ${other.name}`, () => acquireLock({ ship: id, target: other.id }), {
        purpose: 'target-lock',
        target: other.id,
      }),
    );
    const prompt = `${ship.name}: acquire a target lock?`;
    return ask({
      seat: ship.seat,
      kind: 'choice',
      ship: id,
      prompt,
      offers: [...offers, pass('No lock')],
      default: 'pass',
    });
  },
});

import {
  AGAIN,
  ask,
  forbiddenBy,
  type Game,
  type Hindrance,
  type Missing,
  offer,
  pass,
  type Query,
  sharedTiming,
  type Ship,
  type ShipEvent,
  type ShipId,
  shipStep,
  type Source,
} from '../../core/index.js';
import { canInteract, hostileShips, OUT_OF_REACH, rangeBetween, targetsOf } from '../table.js';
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

function hindranceToLocking(game: Game, ship: Ship, target: Ship): Hindrance | undefined {
  const range = rangeBetween(ship, target);
  if (range > 3 && !game.holds('locksFromAfar', ship, { target })) return { reason: 'out-of-range', range };
  return forbiddenBy(game.whoHolds('cannotLock', ship, { target }));
}

/** `among` is an ability's own limit. A ship outside it is one that cannot be locked, and so none that must be. */
export function lockTargetsOf(game: Game, ship: Ship, among: (target: Ship) => boolean = () => true): Ship[] {
  const allowed = [...new Set(game.query('lockTargets', ship, targetsOf(game, ship)))].filter(
    (target) => among(target) && !hindranceToLocking(game, ship, target),
  );
  const demanded = allowed.filter((target) => game.holds('mustLock', ship, { target }));
  return demanded.length > 0 ? demanded : allowed;
}

/** The enemies that the ship cannot lock. */
export function missingLocks(game: Game, ship: Ship): Missing[] {
  const allowed = lockTargetsOf(game, ship);
  return hostileShips(game, ship)
    .filter((target) => !allowed.includes(target))
    .map((target) => {
      const demanding = (): Source | undefined => allowed[0] && game.whoHolds('mustLock', ship, { target: allowed[0] });
      const hindrance = canInteract(game, ship, target) ? hindranceToLocking(game, ship, target) : OUT_OF_REACH;
      const why = hindrance ?? { reason: 'forbidden', by: demanding() };
      return { id: target.id, label: `Lock ${target.name}`, target: target.id, ...why };
    });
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
      question: 'give-up-lock',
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
      question: 'acquire-lock',
      prompt,
      offers: [...offers, pass('No lock')],
      default: 'pass',
    });
  },
});
